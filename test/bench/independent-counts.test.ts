import { expect, test } from 'vitest';
import { countsOf, goalsVariance, independentCounts, widestGap } from '../../bench/counts-1974.js';
import { loadScenario, simulate } from '../../src/index.js';

test('50 million World Cups of 1974 are within 5 standard errors of the independent counts', async () => {
  const result = await simulate(await loadScenario('world-cup-1974'), { runs: '50M', seed: 1 });
  expect(result.summary.matchesPerRun).toBe(38);
  expect(widestGap(countsOf(result), independentCounts(), goalsVariance(result)).standardErrors).toBeLessThan(5);
});

test('the gap is the usual z, for a place and for the goals', () => {
  const counts = independentCounts();
  const { runs, goals, champion } = counts;
  const p = champion.Poland! / runs;
  const moved = { ...champion, Poland: champion.Poland! + 6 * Math.sqrt(2 * runs * p * (1 - p)) };
  expect(widestGap({ ...counts, champion: moved }, counts, 100)).toEqual({
    what: 'Poland, champion',
    standardErrors: expect.closeTo(6, 2),
  });
  expect(widestGap({ ...counts, goals: goals + 7 * Math.sqrt(2 * runs * 100) }, counts, 100)).toEqual({
    what: 'goals',
    standardErrors: expect.closeTo(7, 2),
  });
});
