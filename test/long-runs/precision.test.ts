import { expect, test } from 'vitest';
import { parsePrecision } from '../../src/library/precision.js';
import { milestoneFrom } from '../../src/pipeline/milestones.js';
import { scratch } from '../support/cli.js';
import { checkpointIn, hashesIn, RUN, start, succeed, uninterrupted, until } from '../support/processes.js';

function summaryOf(flags: string[]) {
  const summary = JSON.parse(succeed([...RUN, ...flags, '--json']).stdout);
  return { runs: summary.runs, halfWidth: Math.max(...summary.teams.map(({ low, high }) => (high - low) / 2)) };
}

test('a percentage and its fraction are one precision', () => {
  expect(['0.07%', '.07 %', '0.0007', '7e-4', 0.0007].map(parsePrecision)).toEqual(Array(5).fill(0.0007));
  for (const bad of ['0', '1', '50%', '-1%', '1e-9', '%']) expect(() => parsePrecision(bad)).toThrow(/not a precision/);
});

test('--precision stops at the first milestone that is precise enough, with the bytes of a run that long', () => {
  const out = scratch();
  const { runs, halfWidth } = summaryOf(['--precision', '0.2%', '--workers', '3', '--out', out]);
  expect(halfWidth).toBeLessThanOrEqual(0.002);
  let before = 0;
  while (milestoneFrom(before + 1) < runs) before = milestoneFrom(before + 1);
  expect(summaryOf(['--runs', String(before)]).halfWidth).toBeGreaterThan(0.002);
  expect(hashesIn(out)).toEqual(uninterrupted(['--runs', String(runs)]));
  expect(hashesIn(out)).toEqual(uninterrupted(['--precision', '0.2%', '--workers', '1']));
});

test('it stops at the same run after a coarser result, a kill and a resume', async () => {
  const out = scratch();
  succeed([...RUN, '--precision', '1%', '--out', out]);
  const resume = [...RUN, '--resume', '--out', out];
  const running = start([...resume, '--precision', '0.03%', '--workers', '1', '--checkpoint-seconds', '0.01']);
  await until(() => checkpointIn(out));
  expect((await running.kill()).status).toBeNull();
  succeed(resume);
  expect(hashesIn(out)).toEqual(uninterrupted(['--precision', '0.03%']));
});

test('--runs limits it, with a warning', () => {
  const { stdout, stderr } = succeed([...RUN, '--precision', '0.01%', '--runs', '5000', '--json']);
  expect(JSON.parse(stdout).runs).toBe(5000);
  expect(stderr).toMatch(/limit of 5,000 runs came first: the precision reached is 1\.\d%/);
});
