import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/core/dice.js';
import { readResult } from '../../src/library/results.js';
import { finishedRun } from '../../src/library/saved-run.js';
import { encodeCheckpoint } from '../../src/pipeline/checkpoint.js';
import { MAIN, matchroll, scratch } from '../support/cli.js';
import {
  checkpointIn,
  ENDLESS,
  hashesIn,
  launch,
  RUN,
  start,
  succeed,
  uninterrupted,
  until,
} from '../support/processes.js';

/** A folder with the checkpoint of a run that the signal ended. */
async function interrupted(signal: NodeJS.Signals, out = scratch(), flags = ENDLESS) {
  const running = start([...RUN, ...flags, '--out', out]);
  await until(() => checkpointIn(out));
  return { out, ...(await running.kill(signal)) };
}

function expectToFinishAlike(out: string, played: number) {
  const runs = ['--runs', String(played + 100_003)];
  expect(succeed([...RUN, ...runs, '--resume', '--out', out]).stderr).toMatch(/Going on from the [1-9]/);
  expect(hashesIn(out)).toEqual(uninterrupted(runs));
  expect(readdirSync(out).filter((name) => !name.endsWith('.arrow'))).toEqual(['run.json', 'tally.bin']);
}

test('kill -9 at 20 random moments, with a resume after each, changes no byte', { timeout: 400_000 }, async () => {
  const out = scratch();
  const dice = seededDice(7n);
  const played = () => (checkpointIn(out) ?? finishedRun(out)?.checkpoint)?.ledger.end ?? 0;
  const holder = () => (existsSync(join(out, 'run.lock')) ? readFileSync(join(out, 'run.lock'), 'utf8') : '');
  await interrupted('SIGKILL', out);
  for (let kills = 1; kills < 20;) {
    // Every other sitting has little to play, so that kills also land while the result is being written.
    const runs = kills % 2 ? 1e11 : played() + 5000;
    const running = start([...RUN, '--runs', String(runs), '--checkpoint-seconds', '0.01', '--resume', '--out', out]);
    await until(() => running.child.exitCode !== null || holder().includes(`"pid":${running.child.pid},`));
    await sleep(dice.fraction() * (kills % 2 ? 700 : 300));
    const { status, stderr } = await running.kill();
    expect([status ?? 0, stderr]).toEqual([0, expect.stringMatching(/^(Going on.*\n)?$/)]);
    if (status === null) kills++;
  }
  expectToFinishAlike(out, played());
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s saves the run, exits 130 and says how to go on', async (signal) => {
  const { out, status, stdout, stderr } = await interrupted(signal);
  expect([status, stdout]).toEqual([130, '']);
  expect(stderr).toMatch(/^matchroll: the run was stopped\. [\d,]+ runs are saved\. .* --resume\.\n$/);
  expect(readdirSync(out)).toEqual(['checkpoint.bin']);
  expectToFinishAlike(out, checkpointIn(out)!.ledger.end);
});

test('--resume extends a finished run whose last block was partial, and never shortens one', () => {
  const out = scratch();
  const resume = [...RUN, '--resume', '--out', out];
  expect(succeed([...resume, '--runs', '1500']).stderr).toMatch(/no checkpoint/);
  succeed([...resume, '--runs', '1600']);
  succeed([...resume, '--runs', '70001']);
  const whole = uninterrupted(['--runs', '70001']);
  expect(hashesIn(out)).toEqual(whole);
  expect(JSON.parse(succeed([...resume, '--json']).stdout).runs).toBe(70_001);
  expect(matchroll([...resume, '--runs', '70000'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/70001 or more/),
  });
  expect(hashesIn(out)).toEqual(whole);
});

test('a checkpoint of another scenario, seed or stream, or a damaged one, is refused by name and left alone', async () => {
  const { out } = await interrupted('SIGINT');
  const file = join(out, 'checkpoint.bin');
  const expectRefusal = (words: string[], reason: RegExp) => {
    const before = hashesIn(out, '');
    const { status, stderr } = matchroll([...words, '--resume', '--out', out]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(reason)]);
    expect(stderr).toContain(file);
    expect(hashesIn(out, '')).toEqual(before);
  };
  expectRefusal(['run', 'world-cup-1970'], /another scenario \("world-cup-1974", not "world-cup-1970"\)/);
  expectRefusal([...RUN, '--set', 'Haiti.defence=A'], /another scenario/);
  expectRefusal([...RUN, '--seed', '5'], /another seed \(1974, not 5\)/);
  expectRefusal([...RUN, '--shard', '1/2'], /a whole run, not shard 1\/2/);
  writeFileSync(file, encodeCheckpoint({ ...checkpointIn(out)!, stream: 0 }));
  expectRefusal(RUN, /another stream version \(0, not \d+\)/);
  writeFileSync(file, readFileSync(file).subarray(0, -100));
  expectRefusal(RUN, /damaged/);
});

test("a second run is refused while the first lives; then it sets the first's checkpoint aside", async () => {
  const out = scratch();
  const first = start([...RUN, ...ENDLESS, '--workers', '1', '--out', out]);
  await until(() => checkpointIn(out));
  const second = [...RUN, '--runs', '1000', '--out', out];
  expect(matchroll(second)).toMatchObject({ status: 2, stderr: expect.stringMatching(/in use by another run/) });
  await first.kill();
  const saved = hashesIn(out, 'checkpoint.bin');
  expect(succeed(second).stderr).toContain(join(out, 'set-aside-1'));
  expect(hashesIn(join(out, 'set-aside-1'), '')).toEqual(saved);
});

test('an unfinished run leaves the earlier result whole', async () => {
  const out = scratch();
  succeed([...RUN, '--runs', '1000', '--seed', '5', '--out', out]);
  const before = hashesIn(out, '');
  await interrupted('SIGKILL', out);
  expect(hashesIn(out, '')).toMatchObject(before);
  expect((await readResult(out)).summary.runs).toBe(1000);
});

test.each([
  ['a checkpoint', ENDLESS],
  ['the result', ['--runs', '5000']],
])('no room for %s gives a clear message, and the earlier result stays whole', async (_, flags) => {
  const out = scratch();
  succeed([...RUN, '--runs', '1000', '--out', out]);
  const before = hashesIn(out, '');
  const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, MAIN];
  const ended = await launch('sh', [...limited, ...RUN, ...flags, '--out', out]).ended;
  expect(ended).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/the disk is full/) });
  expect(hashesIn(out, '')).toEqual(before);
});
