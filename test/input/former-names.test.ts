import { expect, test } from 'vitest';
import { TeamNames } from '../../src/format/team-names.js';
import { lineageOf, teamFinder } from '../../src/input/names/former-names.js';

function finder(...names: string[]) {
  const find = teamFinder(new TeamNames(names.map((name) => ({ name, aliases: [] }))));
  return (name: string, date?: string) => names[find(name, date) ?? -1];
}

test("today's names find the teams of the time, and no others", () => {
  const find = finder('East Germany', 'West Germany', 'Zaire', 'Republic of Ireland');
  const names = ['Germany', 'German DR', 'dr congo', 'Congo', 'Northern Ireland'];
  expect(names.map((name) => find(name, '1974-06-22'))).toEqual([
    'West Germany',
    'East Germany',
    'Zaire',
    undefined,
    undefined,
  ]);
});

test('a team keeps the history that it made under another name', () => {
  expect(finder('West Germany')('Germany', '1938-06-04')).toBe('West Germany');
  expect(finder('Germany')('West Germany', '1990-07-08')).toBe('Germany');
  expect(finder('Serbia and Montenegro')('Yugoslavia')).toBe('Serbia and Montenegro');
});

test('where a scenario has both names, the year decides', () => {
  const find = finder('Germany', 'West Germany', 'Serbia', 'Yugoslavia');
  expect([find('Germany', '1974-07-07'), find('Germany', '2014-07-13'), find('Germany')]).toEqual([
    'West Germany',
    'Germany',
    'Germany',
  ]);
  expect([find('Serbia', '1998-06-14'), find('Serbia and Montenegro', '2006-06-11')]).toEqual([
    'Yugoslavia',
    undefined,
  ]);
});

test('a lineage joins spellings and eras', () => {
  expect(new Set(['USSR', 'Soviet Union', 'CIS', 'russia'].map(lineageOf)).size).toBe(1);
  expect(lineageOf('East Germany')).not.toBe(lineageOf('Germany'));
});
