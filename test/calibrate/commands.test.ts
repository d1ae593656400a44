import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tableFromIPC } from 'apache-arrow';
import { expect, test } from 'vitest';
import { matchroll, scratch } from '../support/cli.js';
import { CLUBS, resultsFile, scenarioFile, season, write } from './support.js';

const PAST = season(CLUBS, '2020-01-01', 1);
const NOW = season(CLUBS, '2020-06-01', 2);

test('calibrate writes a sheet that run takes as it is, and replaces only its own', () => {
  const folder = scratch();
  const scenario = scenarioFile(CLUBS, { results: NOW, home: true });
  const words = ['calibrate', scenario, '--out', 'sheets/fit.csv'];
  const first = matchroll([...words, '--json', '--report'], folder);
  expect(JSON.parse(first.stdout)).toMatchObject({
    matches: 30,
    before: { source: 'none' },
    crossValidated: { folds: 10 },
  });
  expect(readdirSync(join(folder, 'sheets'))).toEqual(['fit.csv', 'fit.html']);
  expect(matchroll(['run', scenario, '--teams', 'sheets/fit.csv', '--runs', '100'], folder).status).toBe(0);

  const again = matchroll([...words, '--teams', 'sheets/fit.csv'], folder);
  expect(again.stdout).toMatch(/Albion +(\S+) → +\1 /);
  expect(again.stdout).toContain('After: cross-validated');

  const fitted = readFileSync(join(folder, 'sheets/fit.csv'), 'utf8');
  const edited = fitted.replace(/\n[^,]+/, '\nMy team');
  write('sheets/fit.old-1.csv', 'an older copy\n', folder);
  write('sheets/fit.csv', edited, folder);
  expect(matchroll(words, folder).stderr).toContain('kept as sheets/fit.old-2.csv');
  const saved = ['fit', 'fit.old-1', 'fit.old-2'].map((name) =>
    readFileSync(join(folder, `sheets/${name}.csv`), 'utf8'),
  );
  expect(saved).toEqual([fitted, 'an older copy\n', edited]);

  const mine = write('sheets/fit.csv', 'my notes\n', folder);
  expect(matchroll(words, folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(mine, 'utf8')).toBe('my notes\n');
  expect(matchroll([...words, '--force'], folder).status).toBe(0);
});

test("backtest writes each match's forecast as Arrow and CSV, and keeps a team's name as text", () => {
  const folder = scratch();
  const rows = [...PAST, ...NOW].map((row) => row.map((cell) => (cell === 'Albion' ? '=1+1' : cell)));
  const words = ['backtest', '--history', resultsFile(rows), '--from', '2020-06-01'];
  const summary = JSON.parse(matchroll([...words, '--json', '--csv', '--report'], folder).stdout);
  const saved = join(folder, 'output/backtest-history-poisson');
  const scores = [...tableFromIPC(readFileSync(join(saved, 'forecasts.arrow'))).getChild('rps')!] as number[];
  expect(summary).toMatchObject({ model: 'poisson', matches: 30, scenarios: [{ scenario: 'history', matches: 30 }] });
  expect(scores.reduce((sum, score) => sum + score) / 30).toBeCloseTo(summary.rps, 12);
  expect(readFileSync(join(saved, 'forecasts.csv'), 'utf8')).toContain(",'=1+1,");
  expect(existsSync(join(saved, 'report.html'))).toBe(true);
  expect(matchroll([...words, '--csv'], folder).stdout).toMatch(/A third each[^]*Came true[^]*forecasts\.csv/);

  write('forecasts.csv', 'mine\n', folder);
  expect(matchroll([...words, '--csv', '--out', '.'], folder).status).toBe(2);
  expect(readdirSync(folder)).toEqual(['forecasts.csv', 'output']);
});
