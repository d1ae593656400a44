import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TeamNames } from '../../src/format/team-names.js';
import { teamFinder } from '../../src/input/results/former-names.js';
import { readResults } from '../../src/input/results/results-file.js';
import { readSheet } from '../../src/input/sheet/sheet.js';
import { worldCupDice } from '../../src/models/world-cup-dice/model.js';
import { readingOf } from '../../src/node/files.js';
import { saved } from '../input/saved.js';
import { dataFile } from '../support/data.js';

test('openfootball and the international results agree on all 1,068 World Cup matches', () => {
  const international = readResults(dataFile('international/results.csv'), readingOf());
  expect([international.layout, international.rows.length]).toEqual(['international', 49_520]);
  const finals = international.rows.filter(({ competition }) => competition === 'FIFA World Cup');
  const editions = readdirSync(dataFile('world-cup'))
    .filter((name) => name.startsWith('openfootball'))
    .map((name) => readResults(dataFile(`world-cup/${name}`), readingOf()).rows.filter(({ score }) => score));

  for (const rows of editions) {
    const names = [...new Set(rows.flatMap(({ home, away }) => [home, away]))];
    const find = teamFinder(new TeamNames(names.map((name) => ({ name, aliases: [] }))));
    const describe = ({ date, home, away, score, penalties, winner }: (typeof rows)[number]) => {
      const through = penalties ? (penalties[0] > penalties[1] ? home : away) : winner;
      const sides = [home, away].map((name, side) => `${find(name, date)}:${score?.[side]}`).sort();
      return [date, ...sides, through && find(through, date)].join(' ');
    };
    const year = rows[0]!.date!.slice(0, 4);
    expect(
      finals
        .filter(({ date }) => date?.startsWith(year))
        .map(describe)
        .sort(),
    ).toEqual(rows.map(describe).sort());
  }
  const all = editions.flat();
  const counts = [all, all.filter(({ score90 }) => score90), all.filter(({ penalties }) => penalties)];
  expect(counts.map(({ length }) => length)).toEqual([1068, 82, 39]);
});

test.each([
  ['premier-league-1213', 380, 1063, '2012-08-18'],
  ['premier-league-1314', 380, 1052, '2013-08-17'],
  ['premier-league-1415', 380, 975, '2014-08-16'],
  ['premier-league-1516', 380, 1026, '2015-08-08'],
  ['premier-league-2425', 380, 1115, '2024-08-16'],
  ['championship-1314', 552, 1434, '2013-08-03'],
])('%s has %i matches with odds, and %i goals', (name, matches, goals, opening) => {
  const warnings: string[] = [];
  const { layout, rows } = readResults(
    dataFile(`club/${name}.csv`),
    readingOf({ warn: (text) => warnings.push(text) }),
  );
  expect([layout, rows.filter(({ odds }) => odds).length, rows[0]?.date]).toEqual(['football-data', matches, opening]);
  expect(rows.reduce((sum, { score }) => sum + score![0] + score![1], 0)).toBe(goals);
  expect(warnings).toEqual([]);
});

test.each(['\t', ' ', '    '])('the 1974 sheet is found in the whole rule text, with %j between cells', (gap) => {
  const text = readFileSync(dataFile('../rules/world-cup-dice-original.txt'), 'utf8');
  const { rows } = readSheet(readingOf().files, saved(text.replaceAll('\t', gap)), worldCupDice);
  expect(rows).toHaveLength(16);
  expect(rows[1]).toMatchObject({ team: 'West Germany', cells: { attack: 'G', defence: 'B', third_die: 4 } });
  expect(rows[5]).toMatchObject({ team: 'Jugoslavia', cells: { killer_instinct: -1, tradition: 2 } });
});
