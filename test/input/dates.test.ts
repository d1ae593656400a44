import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type DateOrder, isIsoDay, parseDay, parseDays } from '../../src/input/dates.js';
import { refusal } from './saved.js';

const place = { file: '--as-of' };
const days = (texts: string[], order?: DateOrder, usual?: DateOrder) => [
  ...parseDays(new Map(texts.map((text, at) => [text, { file: 'f', line: at + 2 }])), order, usual).values(),
];

test.each(
  [
    ['1974-06-22', '1974/6/22', '1974.06.22', '19740622', ' 1974-06-22 ', '1974-Jun-22'],
    ['22/06/1974', '6/22/1974', '22.6.1974', '22. 6. 1974', '22-06-74', '22 Jun 1974', '22-JUN-74', '22Jun1974'],
    ['22nd of June 1974', 'June 22nd, 1974', 'Sat, 22 June 1974', 'Saturday 22 June 1974'],
    ['1974-06-22T19:30:00Z', '1974-06-22 23:30:00-05:00', '6/22/1974 7:30 PM'],
  ].flat(),
)('"%s" is 22 June 1974', (text) => {
  expect(parseDay(text, place)).toBe('1974-06-22');
});

test.each(['1974', '1974-06', '1974-02-29', '1974-13-01', '31/04/1974', '22 Ju 1974', '27202', 'soon', ''])(
  '"%s" is no date',
  (text) => {
    expect(refusal(() => parseDay(text, place))).toContain(`--as-of: "${text}" is not a date`);
    expect(isIsoDay(text)).toBe(false);
  },
);

test('any day from 1930 to 2029 reads back in the order it was written in', () => {
  const day = fc.date({ min: new Date('1930-01-01'), max: new Date('2029-12-31'), noInvalidDate: true });
  const law = fc.property(day, fc.constantFrom('dmy', 'mdy', 'ymd'), fc.boolean(), (date, order, short) => {
    const iso = date.toISOString().slice(0, 10);
    const parts = { y: iso.slice(short ? 2 : 0, 4), m: iso.slice(5, 7), d: iso.slice(8) };
    const text = order.replace(/./g, (letter) => `/${parts[letter as 'y']}`).slice(1);
    expect(parseDay(text, place, order)).toBe(iso);
    expect(isIsoDay(iso)).toBe(true);
  });
  fc.assert(law, { seed: 1, numRuns: 1000 });
});

test('an ambiguous date names the flag and each reading', () => {
  expect(refusal(() => days(['03/04/05', '03/04/06', '03/04/07']))).toContain(
    'line 2: the date "03/04/05" is ambiguous. Give `dateOrder` dmy for 2005-04-03, or `dateOrder` mdy for ' +
      '2005-03-04, or `dateOrder` ymd for 2003-04-05',
  );
  expect(refusal(() => parseDay('03/04/05', place, 'uk'))).toMatch(/^dateOrder: "uk"/);
});

test("one date settles the order of a file's others", () => {
  expect(days(['03/04/2005', '25/04/2005'])).toEqual(['2005-04-03', '2005-04-25']);
  expect(days(['03/04/2005', '04/25/2005'])).toEqual(['2005-03-04', '2005-04-25']);
  expect(refusal(() => days(['25/04/2005', '04/26/2005']))).toMatch(/line 3: .*"25\/04\/2005" on line 2/);
  expect(refusal(() => days(['25/04/2005'], 'mdy'))).toMatch(/`dateOrder` mdy/);
});

test('a season with two-digit years is not read as decades', () => {
  expect(days(['17/08/13', '24/08/13', '01/09/13'])).toEqual(['2013-08-17', '2013-08-24', '2013-09-01']);
  expect(refusal(() => days(['13/08/17', '13/08/24', '13/09/01']))).toMatch(/ambiguous/);
});

test("dots and a layout's usual order give way to the flag and to the dates", () => {
  expect(days(['3.4.2005'])).toEqual(['2005-04-03']);
  expect(days(['3.4.2005'], 'mdy')).toEqual(['2005-03-04']);
  expect(days(['03/04/05'], undefined, 'dmy')).toEqual(['2005-04-03']);
  expect(days(['3/4/2005', '3/25/2005'], undefined, 'dmy')).toEqual(['2005-03-04', '2005-03-25']);
});

test("a file may hold a spreadsheet's day numbers", () => {
  expect(days(['36526', '45322.75'])).toEqual(['2000-01-01', '2024-01-31']);
});
