import { cpSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/node/package-files.js';
import type { Comparison } from '../../src/results/comparison.js';
import { matchroll, scratch } from '../support/cli.js';

function savedResult() {
  const folder = scratch();
  cpSync(packageFile('test/fixtures/result-v1'), join(folder, 'saved'), { recursive: true });
  return folder;
}

it('reports from the result folder alone', () => {
  const folder = savedResult();
  const { status, stdout } = matchroll(['report', 'saved'], folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Sample cup: 20 runs[^]*Wrote saved.report\.html\n$/);
  expect(readFileSync(join(folder, 'saved/report.html'), 'utf8')).toContain('<svg');
});

it('refuses a truncated table with status 2, and writes nothing', () => {
  const folder = savedResult();
  truncateSync(join(folder, 'saved/pairings.arrow'), 64);
  for (const words of [
    ['report', 'saved'],
    ['compare', 'saved', 'saved'],
  ]) {
    const stderr = expect.stringContaining('pairings.arrow: this file is truncated');
    expect(matchroll(words, folder)).toEqual({ status: 2, stdout: '', stderr });
  }
  expect(existsSync(join(folder, 'saved/report.html'))).toBe(false);
});

it('answers a what-if with one run and one compare', () => {
  const folder = scratch();
  const run = ['run', 'world-cup-1974', '--runs', '50k', '--workers', '1'];
  matchroll([...run, '--out', 'a'], folder);
  matchroll([...run, '--out', 'b', '--set', 'Scotland.attack=G'], folder);
  const { teams, sharedSeed } = JSON.parse(matchroll(['compare', 'a', 'b', '--json'], folder).stdout) as Comparison;
  expect(sharedSeed).toBe(true);
  expect(teams[0]).toMatchObject({ team: 'Scotland', clear: true });
  expect(teams.find(({ team }) => team === 'Zaire')).toMatchObject({ withinNoise: true });
});

it('reports a lone checkpoint as unfinished, and promises no exact repeat', () => {
  const folder = scratch();
  matchroll(['run', 'world-cup-1930', '--runs', '100', '--workers', '1', '--out', 'whole'], folder);
  cpSync(join(folder, 'whole/tally.bin'), join(folder, 'stopped/checkpoint.bin'));
  expect(matchroll(['report', 'stopped'], folder).stdout).toContain('The run is unfinished');
  expect(readFileSync(join(folder, 'stopped/report.html'), 'utf8')).toContain('not these very runs');
});
