import { expect, test } from 'vitest';
import { SECOND_AT_HOME } from '../../src/format/match-model.js';
import { oneMatchFormat } from '../../src/format/one-match.js';
import { loadScenario, matchOdds } from '../../src/index.js';
import { poisson } from '../../src/models/poisson/model.js';
import { goalRateOdds } from '../../src/models/shared/goal-rates.js';
import { playPlainly } from '../../src/reference/play-competition.js';
import { matchText } from '../../src/report/text/match-text.js';
import { exactFigures, simulatedFigures } from '../../src/results/match-summary.js';

const RUNS = 10_000;
/** Five standard errors of a probability, at their widest. */
const TOLERANCE = 5 * Math.sqrt(0.25 / RUNS);

test.each([false, true])(
  'figures read from a tally match the exact ones, away from home (knockout: %s)',
  (knockout) => {
    const ratings = { base: 0, home: 0.5, rho: 0, attack: [-0.2, 0.3], defence: [0, 0] };
    const tally = playPlainly(oneMatchFormat(SECOND_AT_HOME, knockout), poisson.bind(ratings, ['A', 'B']), 1n, RUNS);
    const simulated = simulatedFigures(tally, knockout);
    const exact = exactFigures(goalRateOdds(ratings, { first: 0, second: 1, venue: SECOND_AT_HOME }), knockout);
    for (const outcome of ['win', 'draw', 'loss'] as const) {
      expect(Math.abs(simulated[outcome] - exact[outcome])).toBeLessThan(TOLERANCE);
    }
    expect(Math.abs(simulated.goals[0] - exact.goals[0])).toBeLessThan(5 * Math.sqrt(exact.goals[0] / RUNS));
  },
);

const league = await loadScenario('premier-league-2013-14');

test('a club match is simulated, with its players, and the same on any number of threads', async () => {
  const odds = await matchOdds(league, 'Liverpool', 'Fulham', { runs: RUNS, workers: 1 });
  expect(odds).toMatchObject({ exact: false, runs: RUNS, venue: 'home' });
  expect(odds.perMatch!.goals).toBeCloseTo(odds.goals[0] + odds.goals[1], 9);
  expect(odds.perMatch!.homeWin).toBeCloseTo(odds.win, 9);
  expect(odds.low).toBeGreaterThan(odds.loss);
  expect(matchText(odds)).toMatch(/^Luis Suárez +Liverpool/m);
  expect(await matchOdds(league, 'Liverpool', 'Fulham', { runs: RUNS, workers: 2 })).toEqual(odds);
});

test('a club knockout has a winner, and the home side is the one asked for', async () => {
  const odds = await matchOdds(league, 'Liverpool', 'Fulham', {
    runs: RUNS,
    workers: 1,
    knockout: true,
    venue: 'away',
  });
  expect(odds.win + odds.loss).toBeCloseTo(1, 12);
  expect(odds.win).toBeGreaterThan(odds.normalTime!.win);
  expect(odds.perMatch!.homeWin).toBeCloseTo(odds.normalTime!.loss, 9);
});
