import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lockFolder } from '../../src/node/folder/folder-lock.js';
import { scratch } from '../support/cli.js';

const quiet = () => {};

/** A folder with a lock like this process's own, but for `changes`. */
async function leftBehind(changes: object) {
  const folder = scratch();
  const file = join(folder, 'run.lock');
  const lock = await lockFolder(folder, quiet);
  const holder = JSON.parse(readFileSync(file, 'utf8'));
  lock.release();
  writeFileSync(file, JSON.stringify({ ...holder, ...changes }));
  return { folder, file };
}

/** What is left after taking the lock and releasing it. */
async function takeOver(folder: string) {
  (await lockFolder(folder, quiet)).release();
  return readdirSync(folder);
}

test('a live lock blocks until it is released', async () => {
  const folder = scratch();
  const lock = await lockFolder(folder, quiet);
  await expect(lockFolder(folder, quiet)).rejects.toThrow(`in use by another run (process ${process.pid}`);
  lock.release();
  expect(await takeOver(folder)).toEqual([]);
});

test('the lock of a process that has ended does not block', async () => {
  expect(await takeOver((await leftBehind({ pid: spawnSync(process.execPath, ['-v']).pid })).folder)).toEqual([]);
});

test.runIf(process.platform === 'linux')('nor does one whose number has gone to a new process', async () => {
  expect(await takeOver((await leftBehind({ started: '1' })).folder)).toEqual([]);
});

test('nor does a lock that was never written', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'run.lock'), '');
  expect(await takeOver(folder)).toEqual([]);
});

test("another machine's lock blocks only while it is being touched", async () => {
  const { folder, file } = await leftBehind({ host: 'node-7', system: 'node-7' });
  const beat = setInterval(() => utimesSync(file, new Date(), new Date()), 50);
  onTestFinished(() => clearInterval(beat));
  await expect(lockFolder(folder, quiet)).rejects.toThrow(/on node-7/);
  clearInterval(beat);
  utimesSync(file, new Date(0), new Date(0));
  expect(await takeOver(folder)).toEqual([]);
});

test("a run that has lost its lock finds out, and leaves the new holder's alone", async () => {
  const folder = scratch();
  const lock = await lockFolder(folder, quiet);
  writeFileSync(join(folder, 'run.lock'), 'another');
  expect(() => lock.check()).toThrow(/taken over/);
  lock.release();
  expect(readdirSync(folder)).toEqual(['run.lock']);
});

test('where a process has no known start, its number blocks only while the lock is being touched', async () => {
  const { folder, file } = await leftBehind({ started: undefined });
  const beat = setInterval(() => utimesSync(file, new Date(), new Date()), 50);
  onTestFinished(() => clearInterval(beat));
  await expect(lockFolder(folder, quiet)).rejects.toThrow('in use by another run');
  clearInterval(beat);
  utimesSync(file, new Date(0), new Date(0));
  expect(await takeOver(folder)).toEqual([]);
});
