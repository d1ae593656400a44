import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import type { SheetColumn } from '../../src/input/sheet/layout.js';
import { tableIn } from '../../src/input/table/table.js';
import { toCsv } from '../../src/results/csv.js';
import { scratch } from '../support/cli.js';
import { ENCODINGS, refusal, saved, tableText } from './saved.js';

const COLUMNS: SheetColumn[] = [
  { name: 'player', aliases: ['name'], type: 'text' },
  { name: 'sub_appearances', type: 'integer' },
  { name: 'form', type: 'number', optional: true },
];
const read = (text: string) => tableIn(tableText(saved(text)), COLUMNS);
const cellsOf = (path: string) => tableIn(tableText(path), COLUMNS).rows.map(({ cells }) => cells);

const name = fc
  .string({ unit: fc.constantFrom(...'aZé鹿 ,;|"=+-@.#<'.split('')), minLength: 1 })
  .map((text) => text.replace(/ +/g, ' ').trim())
  .filter(Boolean);
const rows = fc.array(
  fc.record(
    { player: name, sub_appearances: fc.nat(2000), form: fc.integer({ min: -9999, max: 9999 }).map((n) => n / 1000) },
    { noNullPrototype: true },
  ),
  { minLength: 1, maxLength: 5 },
);

test('a table reads the same however it is saved', () => {
  const folder = scratch();
  const saving = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    ending: fc.constantFrom('\n', '\r\n', '\r'),
    // Without a mark, UTF-16 is told by its letters, and these names may have none.
    encode: fc.constantFrom(
      ...Object.entries(ENCODINGS).flatMap(([name, encode]) => (/16.E$/.test(name) ? [] : [encode])),
    ),
    title: fc.constantFrom('', 'Squad, 2014; "draft\n\n', 'sep=D\n', 'Player form\nSavedD2014\n'),
    header: fc.constantFrom(['player', 'sub_appearances', 'form'], [' NAME ', 'Sub Appearances', 'Form']),
    mark: fc.constantFrom('.', ','),
    quoted: fc.boolean(),
    reversed: fc.boolean(),
    gap: fc.constantFrom('', '\n', 'DD\n', '  \n'),
  });
  const law = fc.property(rows, saving, (players, { delimiter, quoted, ...how }) => {
    const records = [
      how.header,
      ...players.map((row) => [row.player, row.sub_appearances, String(row.form).replace('.', how.mark)]),
    ];
    const lines = records.map((cells) => stringify([how.reversed ? cells.toReversed() : cells], { delimiter, quoted }));
    const text = how.title.replaceAll('D', delimiter) + lines.join(how.gap.replaceAll('D', delimiter));
    expect(cellsOf(saved(how.encode(text.replaceAll('\n', how.ending)), 'any', folder))).toEqual(players);
  });
  fc.assert(law, { seed: 1, numRuns: 250 });
});

test('what the CSV writer guards from spreadsheets reads back as it was', () => {
  const folder = scratch();
  const columns = COLUMNS.map(({ name, type }) => ({ name, type: type === 'integer' ? ('count' as const) : type }));
  const law = fc.property(rows, (players) => {
    const text = toCsv({ name: 'players', columns, rows: players.map((row) => Object.values(row)) });
    expect(cellsOf(saved(text, 'any', folder))).toEqual(players);
  });
  fc.assert(law, { seed: 1, numRuns: 200 });
  expect(cellsOf(saved("player,sub_appearances\n't Zand,1"))[0]?.player).toBe("'t Zand");
});

test('any text under a header is read or refused, never a crash', () => {
  const folder = scratch();
  const body = fc.string({ unit: fc.constantFrom(...'a1,,;"\n\n #-'.split('')), maxLength: 40, size: 'max' });
  const law = fc.property(body, fc.constantFrom(',', ' '), (text, delimiter) => {
    try {
      return cellsOf(saved(`player${delimiter}sub_appearances\n${text}`, 'any', folder)).length > 0;
    } catch (error) {
      return error instanceof InputError;
    }
  });
  expect(fc.check(law, { seed: 1, numRuns: 250 }).counterexample).toBeNull();
});

test('rows keep their lines past titles, gaps, comments, a repeated header and a cell of two lines', () => {
  const table = read(
    'Squad\n\nplayer,sub_appearances\n"Van\nPersie",1\n\n# sold\nplayer,sub_appearances\n"Kun" Agüero,2\n "Silva, D." , "3"',
  );
  expect(table.rows.map(({ place, cells }) => [place.line, cells.player, cells.sub_appearances])).toEqual([
    [4, 'Van Persie', 1],
    [9, '"Kun" Agüero', 2],
    [10, 'Silva, D.', 3],
  ]);
});

test('too many lines, or too long a line, is refused', () => {
  expect(refusal(() => read('a\n'.repeat(2e6)))).toMatch(/limit of 2000000 lines/);
  expect(refusal(() => read(`player,sub_appearances\n${'a'.repeat(10_001)}`))).toMatch(/line 2: .*10000 characters/);
});

test('a Markdown table', () => {
  const path = saved('| Player | Sub appearances |\n| --- | ---: |\n| Özil | 3 |\n');
  expect(cellsOf(path)).toEqual([{ player: 'Özil', sub_appearances: 3 }]);
});

test.each([
  ['−1,5', -1.5],
  ['+.5', 0.5],
  ['2.5E-1', 0.25],
  ['１２', 12],
  ['-0', 0],
  ['NA', undefined],
])('the number %s', (text, value) => {
  expect(cellsOf(saved(`player;sub_appearances;form\nA;1.0;${text}`))[0]?.form).toBe(value);
});

test('unrelated columns are listed, and an alias gives way to the name', () => {
  const { columns, ignored, rows } = read(',name,player,sub_appearances,note\n0,x,A,1,y');
  expect([columns, ignored, rows[0]?.cells.player]).toEqual([['player', 'sub_appearances'], ['name', 'note'], 'A']);
});

test.each([
  ['A,1\nB,2', /line 1: no row names the columns.*player, sub_appearances, and optionally form/],
  ['player,form\nA,1', /line 1: the header has no sub_appearances column/],
  ['player,sub_appearances,from\nA,1,2', /no column "from". Did you mean "form"/],
  ['player,sub_appearances,form,FORM\nA,1,2,3', /"form" and "FORM" both give form/],
  ['player,sub_appearances\n,\n', /no rows under the header/],
  ['player,sub_appearances,form\nA,1,0,25', /line 2: "25" is in cell 4.*"0,25"/],
  ['player,sub_appearances,form,,\nA,1,0,25', /line 2: "25" is in cell 4/],
  ['player,sub_appearances\n"A,1\nB,2', /line 2: a quotation mark opens here/],
  ['player,sub_appearances\nA,1.5', /line 2: sub_appearances is "1.5", which is not a whole number/],
  ['player,sub_appearances\nA,1.000', /may be thousands or decimals/],
  ['player,sub_appearances,form\nA,1,#DIV/0!', /line 2: form is "#DIV\/0!"/],
  ['player,sub_appearances,form\nA,1,1e999', /not a number/],
  ['A,1,2\nplayer,sub_appearances,form\nZ,1,2', /line 1: this row stands above the header/],
])('%j is refused', (text, message) => {
  expect(refusal(() => read(text))).toMatch(message);
});
