import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { chancesOf } from '../../src/models/shared/charts/chart.js';
import { matchroll, scratch } from '../support/cli.js';
import { charts, chartText } from './support.js';

test('only the entries that the rule text quotes are marked as surviving', () => {
  const marked = [...chartText.matchAll(/^(?!#).*\[surviving\].*$/gm)].flatMap(([line]) =>
    [...line.matchAll(/(?:: |, )((?:1-10, -1, )?[^,:]+) \[surviving\]/g)].map(([, entry]) => entry),
  );
  expect(marked).toEqual([
    '1-10, -1, -1',
    'injury',
    'direct free kick (3)',
    'inside shot (0) from the right',
    '+1',
    'inside shot (6) from the left',
    '+2',
    '7 header (6)',
    '8 near miss',
    '7 on target',
    '17 corner',
    '65 DML',
    '39 AML',
    '65 AMC',
    '15 AMR',
    '11-12 AMR',
  ]);
});

test('chances are those of the dice', () => {
  const { close } = charts((file) => (file.close = '3d6, 3-9 woodwork, 10 near miss, 11-18 OT'));
  expect(chancesOf(close)).toEqual([
    ['woodwork', 81 / 216],
    ['near miss', 27 / 216],
    ['on target', 0.5],
  ]);
});

test('a chart reads the same as a mapping, in any order and letter case', () => {
  const mapping = { dice: 'D20', '19-20': 'Shot on goal', '1–3': 'WOODWORK [designed]', '4 - 18': 'near miss' };
  expect(charts((file) => (file.close = mapping))).toEqual(charts());
});

test('the names of charts, columns and formations match in any case and spacing', () => {
  const rename = (mapping, from, to) => {
    mapping[to] = mapping[from];
    delete mapping[from];
  };
  const edit = (file) => {
    rename(file, 'ownGoal', 'Own goal');
    rename(file.shot, 'directFreeKick', 'DIRECT FREE KICK');
    rename(file.difference, 'homeFavourite', 'home-favourite');
    rename(file.formations, '4-4-2 diamond', '4-4-2 Diamond');
  };
  const warnings = [];
  expect(charts(edit, (text) => warnings.push(text))).toEqual(charts());
  expect(warnings).toEqual([]);
});

test('a file may leave whole charts as bundled, and is told so', () => {
  const warnings = [];
  const edit = (file) => {
    delete file.ownGoal;
    delete file.formations['4-3-3'];
  };
  expect(charts(edit, (text) => warnings.push(text))).toEqual(charts());
  expect(warnings).toEqual(['charts.yaml leaves these charts as bundled: ownGoal, formations.4-3-3.']);
});

const everyCorner = (text) => (file) => Object.keys(file.corner).forEach((face) => (file.corner[face] = text));

test.each([
  ['a gap', (file) => (file.saved = '1-11 over, 13-20 corner'), /saved has no entry for a d20 roll of 12/],
  ['a short chart', (file) => (file.shot.cross = '2-11 missed'), /shot.cross has no entry for a 2d6 roll of 12/],
  ['an empty chart', (file) => (file.close = ''), /close has no entry for a d20 roll of 1/],
  ['an overlap', (file) => (file.saved = '1-12 over, 12-20 corner'), /two entries for a d20 roll of 12/],
  ['an impossible roll', (file) => (file.shot.cross = '1-12 missed'), /entry for 1-12, but a 2d6 roll runs from 2/],
  ['a missing section', (file) => delete file.action[34], /action has no entry for 34/],
  ['a section that d66 lacks', (file) => (file.action[17] = file.action[16]), /cannot have the key "17"/],
  ['a gap in a d10', (file) => (file.action[65].action = '1-9 corner'), /65.action has no entry for a d10 roll of 10/],
  ['a gap in differences', (file) => delete file.difference.homeFavourite[17], /no entry for a difference of 17/],
  ['a gap in minutes', (file) => (file.clock.secondHalf = '46-80 +5'), /no entry for a minute of 81/],
  ['an unknown result', (file) => (file.close = '1-20 post'), /"post" for 1-20. Give one of: woodwork/],
  ['a slot of another formation', (file) => (file.formations['5-4-1'].booked = '1-100 AMC'), /a slot of 5-4-1/],
  ['a chart given twice', (file) => (file.Saved = file.saved), /both "saved" and "Saved"/],
  ['a misspelt chart', (file) => (file.saves = file.saved), /"saves". Did you mean "saved"/],
  ['a clock that stands still', (file) => (file.action[62].clock = 0), /62.clock .* cannot stall/],
  ['a clock chart that stands still', (file) => (file.clock.firstHalf = '1-44 +3, 45 +0'), /for 45.*cannot stall/],
  ['corners without end', everyCorner('2-12 corner'), /chain of corners and rebounds go on for ever/],
  [
    'rebounds without end',
    (file) => {
      file.shot.rebound = '2-12 defender';
      file.defender = '1-20 blocked';
      file.blocked = '1-20 rebound';
    },
    /go on for ever/,
  ],
  ['a newer version', (file) => (file.version = 2), /version 2.*Install a newer/],
])('loading refuses %s', (_, edit, message) => {
  expect(() => charts(edit)).toThrow(message);
  expect(() => charts(edit)).toThrow(InputError);
});

test('the command prints the charts and both cards, with what survives marked', () => {
  const { status, stdout } = matchroll(['charts', 'norwich-v-arsenal-2014', 'norwich', '--formation', '4-3-3']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/56 +\+1† +inside shot \(6\) from the left†/);
  expect(stdout).toMatch(/Norwich City: HOME[^]*Nathan Redmond +AML .* 910 +-1[^]*Norwich City: AWAY/);
  expect(stdout).toContain('4-3-3 (POSS +1, both ADJ +2)');
  expect(stdout).not.toMatch(/Arsenal|5-4-1/);
});

test('the template can be edited and checked, and an error gives its line', () => {
  const file = join(scratch(), 'mine.yaml');
  const text = matchroll(['charts', '--template']).stdout.replace('12-16 corner', '13-16 corner');
  writeFileSync(file, text);
  const { status, stderr } = matchroll(['charts', '--file', file]);
  const line = text.split('\n').findIndex((row) => row.startsWith('saved:')) + 1;
  expect(status).toBe(2);
  expect(stderr).toContain(`mine.yaml, line ${line}: the chart saved has no entry for a d20 roll of 12`);
});
