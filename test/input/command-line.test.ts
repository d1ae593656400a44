import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/node/package-files.js';
import { matchroll } from '../support/cli.js';
import { saved } from './saved.js';

const SHEET = readFileSync(packageFile('scenarios/sheets/world-cup-1974.csv'), 'utf8');
const match = (...flags: string[]) =>
  matchroll(['match', 'world-cup-1974', 'West Germany', 'Italy', '--json', ...flags]);

test("a sheet saved as a spreadsheet's Unicode text gives the rule book's odds", () => {
  const text = `\ufeffMy ratings\n\n${SHEET.toUpperCase()}`.replaceAll(',', '\t').replaceAll('\n', '\r\n');
  const { status, stdout } = match('--teams', saved(Buffer.from(text, 'utf16le'), 'ratings.txt'));
  expect(status).toBe(0);
  expect(JSON.parse(stdout).win).toBeCloseTo(826_500 / 1_679_616, 12);
});

test('a fault in a sheet exits 2 with its line, and with any terminal escape made inert', () => {
  const { status, stdout, stderr } = match('--teams', saved(SHEET.replace('Chile', '\x1b[2JChile')));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/input.csv, line 4: there is no team "\\x1b\[2JChile".*Did you mean "Chile"/);
});

test('a value that the model refuses is traced to --set', () => {
  const { status, stderr } = match('--set', 'Haiti.defence=V');
  expect(status).toBe(2);
  expect(stderr).toContain("with --set 'Haiti.defence=V'");
});

test("another model's sheet is refused with the flag that it needs", () => {
  const { status, stderr } = match('--teams', packageFile('scenarios/sheets/world-cup-1974.poisson.csv'));
  expect(status).toBe(2);
  expect(stderr).toContain('name its model with --model');
});
