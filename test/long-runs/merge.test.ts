import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mergeShards } from '../../src/library/merge.js';
import { decodeCheckpoint, encodeCheckpoint } from '../../src/pipeline/checkpoint.js';
import { matchroll, scratch } from '../support/cli.js';
import { checkpointIn, ENDLESS, hashesIn, RUN, start, succeed, uninterrupted, until } from '../support/processes.js';

const RUNS = ['--runs', '100003'];
const cwd = mkdtempSync(join(tmpdir(), 'matchroll-'));
const [one, two, three] = [1, 2, 3].map((n) => join(cwd, `output/world-cup-1974-shard-${n}-of-3`)) as [
  string,
  string,
  string,
];

beforeAll(() => {
  for (const index of [1, 2, 3]) succeed([...RUN, ...RUNS, '--shard', `${index}/3`], cwd);
});
afterAll(() => rmSync(cwd, { recursive: true }));

/** The message of a merge that exits 2 and writes nothing. */
function refusalOf(folders: string[]) {
  const out = join(scratch(), 'merged');
  const { status, stdout, stderr } = matchroll(['merge', ...folders, '--out', out]);
  expect([status, stdout, existsSync(out)]).toEqual([2, '', false]);
  return stderr;
}

function otherRun(flags: string[], words = RUN) {
  const out = scratch();
  succeed([...words, ...flags, '--out', out]);
  return out;
}

test('shards merged in any order give the bytes of one run, which can then be extended', async () => {
  const whole = uninterrupted(RUNS);
  const out = scratch();
  expect(JSON.parse(succeed(['merge', three, one, two, '--out', out, '--json']).stdout).runs).toBe(100_003);
  expect(hashesIn(out)).toEqual(whole);
  for (const order of ['012', '021', '102', '120', '210']) {
    const { folder } = await mergeShards(
      Array.from(order, (at) => [one, two, three][Number(at)]!),
      { out: scratch() },
    );
    expect(hashesIn(folder!)).toEqual(whole);
  }
  succeed([...RUN, '--runs', '120000', '--resume', '--out', out]);
  expect(hashesIn(out)).toEqual(uninterrupted(['--runs', '120000']));
});

test('merge names missing shards; --partial goes without them, and --resume plays them', () => {
  expect(refusalOf([two])).toMatch(/Shards 1\/3, 3\/3 are missing/);
  const out = scratch();
  expect(succeed(['merge', one, three, '--partial', '--out', out]).stdout).toMatch(/A partial result/);
  succeed([...RUN, '--resume', '--out', out]);
  expect(hashesIn(out)).toEqual(uninterrupted(RUNS));
});

test('merge refuses overlapping shards', () => {
  expect(refusalOf([one, two, three, two])).toMatch(/overlaps .*shard-2-of-3: both are shard 2\/3/);
  expect(refusalOf([one, otherRun(RUNS)])).toMatch(/overlaps .*a whole run/);
});

test('merge refuses mismatched shards', () => {
  const third = [...RUNS, '--shard', '3/3'];
  expect(refusalOf([one, two, otherRun([...third, '--seed', '5'])])).toMatch(/another seed/);
  expect(refusalOf([one, two, otherRun(third, ['run', 'world-cup-1970'])])).toMatch(/another scenario/);
  expect(refusalOf([one, two, otherRun(['--runs', '100004', '--shard', '3/3'])])).toMatch(/of 100004 runs/);
  expect(refusalOf([one, otherRun([...RUNS, '--shard', '2/2'])])).toMatch(/shard 2\/2/);
  const older = scratch();
  const checkpoint = decodeCheckpoint(readFileSync(join(three, 'tally.bin')), 'tally.bin');
  writeFileSync(join(older, 'tally.bin'), encodeCheckpoint({ ...checkpoint, stream: 0 }));
  expect(refusalOf([one, two, older])).toMatch(/another stream version/);
});

test('merge refuses a damaged shard, a folder with no run, and to write over a shard', async () => {
  const copy = scratch();
  cpSync(three, copy, { recursive: true });
  await expect(mergeShards([one, two, copy], { out: copy })).rejects.toThrow(/one of the folders to merge/);
  writeFileSync(join(copy, 'tally.bin'), 'short');
  await expect(mergeShards([one, two, copy])).rejects.toThrow(/tally\.bin: .*truncated/);
  await expect(mergeShards([one, scratch()])).rejects.toThrow(/holds no run/);
  await expect(mergeShards([])).rejects.toThrow(/nothing to merge/);
});

test('an unfinished checkpoint, even of an older stream, opens as a partial result', async () => {
  const folder = scratch();
  const running = start([...RUN, ...ENDLESS, '--out', folder]);
  await until(() => checkpointIn(folder));
  await running.kill('SIGINT');
  const checkpoint = checkpointIn(folder)!;
  writeFileSync(join(folder, 'checkpoint.bin'), encodeCheckpoint({ ...checkpoint, stream: 0 }));
  expect(refusalOf([folder])).toMatch(/unfinished/);
  const summary = JSON.parse(succeed(['merge', folder, '--partial', '--out', scratch(), '--json']).stdout);
  expect(summary).toMatchObject({ runs: checkpoint.ledger.runs, streamVersion: 0, matchesPerRun: 38 });
  expect(summary.notes[0]).toMatch(/partial result: [\d,]+ of 100,000,000,000 runs/);
});
