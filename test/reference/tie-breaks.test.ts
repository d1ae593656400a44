// Outside truth: invented tables, each worked out from the rule, for the rules that no World Cup has tested.
import { describe, expect, test } from 'vitest';
import type { Criterion } from '../../src/format/criteria.js';
import type { Format } from '../../src/format/format.js';
import { playPlainly } from '../../src/reference/play-competition.js';
import { by, FormatBuilder, league, upTo, USUAL_CHAIN } from '../support/formats.js';
import {
  cells,
  equally,
  evenModel,
  type Line,
  nameOf,
  oddsModel,
  place,
  ruling,
  tolerance,
  watch,
} from '../support/results.js';

const headToHead = (again: boolean): Criterion => ({
  by: 'head-to-head',
  measures: ['points', 'goal-difference', 'goals'],
  again,
});

function lastTable(format: Format, lines: Line[], more = {}, model = evenModel) {
  const { events } = watch(place(format, lines, more, model).format, model);
  const { ranking } = events.findLast((event) => event.kind === 'table')!;
  return { order: ranking.teams().map(nameOf).join(''), rules: ranking.splitBy.slice(0, -1), lines: ranking.order };
}

describe('goal average', () => {
  test('prefers 2 for 1 to 8 for 5, where goal difference does not', () => {
    const results = ['A 0-0 B', 'A 2-1 C', 'B 8-5 C'];
    expect(lastTable(league(3, { chain: by('points', 'goal-average') }), results).order).toBe('ABC');
    expect(lastTable(league(3), results).order).toBe('BAC');
  });

  test('is infinite with nothing conceded, and two such teams are level', () => {
    const format = league(3, { chain: by('points', 'goal-average', 'goals') });
    expect(lastTable(format, ['A 0-0 B', 'A 255-1 C', 'B 1-0 C']).order).toBe('BAC');
    expect(lastTable(format, ['A 0-0 B', 'A 1-0 C', 'B 2-0 C']).rules).toEqual(['goals', 'points']);
  });

  test('counts 0 for 0 as 1', () => {
    const format = league(3, { chain: by('goal-average', 'goals') });
    expect(lastTable(format, ['A 0-0 B', 'A 0-0 C', 'B 1-0 C']).order).toBe('BAC');
    expect(lastTable(format, ['A 0-0 B', 'A 0-0 C', 'B 2-2 C']).rules[1]).toBe('goals');
  });
});

describe('head-to-head', () => {
  test('comes before goal difference in 2026, and after it in 2022', () => {
    const results = ['A 1-0 B', 'A 0-1 C', 'A 1-0 D', 'B 5-0 C', 'B 5-0 D', 'C 0-1 D'];
    const first = league(4, { chain: [...by('points'), headToHead(true), ...by('goal-difference')] });
    expect(lastTable(first, results)).toMatchObject({
      order: 'ABDC',
      rules: ['head-to-head points', 'points', 'head-to-head points'],
    });
    expect(lastTable(league(4, { chain: [...USUAL_CHAIN, headToHead(false)] }), results).order).toBe('BADC');
  });

  test('applied again, uses only the match between the two still level', () => {
    // Among the three: A is 3 for 3, B is 3 for 3, and C is 1 for 1. B beat A, and A has the better difference.
    const results = ['A 2-3 B', 'B 0-1 C', 'C 0-1 A', 'A 9-0 D', 'B 1-0 D', 'C 1-0 D'];
    const chain = (again: boolean) => [...by('points'), headToHead(again), ...by('goal-difference')];
    expect(lastTable(league(4, { chain: chain(true) }), results)).toMatchObject({
      order: 'BACD',
      rules: ['head-to-head points again', 'head-to-head goals', 'points'],
    });
    expect(lastTable(league(4, { chain: chain(false) }), results).order).toBe('ABCD');
  });

  test('ignores a deduction', () => {
    const format = league(3, { chain: [...by('points'), headToHead(false)], adjustments: [{ team: 0, points: -3 }] });
    expect(lastTable(format, ['A 1-0 B', 'A 1-0 C', 'B 9-0 C']).order).toBe('ABC');
  });
});

test('a side docked 4 points after a win and a draw has 0, and its scores are unchanged', () => {
  const { lines } = lastTable(league(3, { adjustments: [{ team: 0, points: -4 }] }), ['A 2-0 B', 'A 1-1 C', 'B 1-0 C']);
  expect(lines[2]).toMatchObject({ team: 0, wins: 1, draws: 1, losses: 0, scored: 3, conceded: 1, points: 0 });
});

test('wins split teams level on points', () => {
  const format = league(4, { points: { win: 2, draw: 1, loss: 0 }, chain: by('points', 'wins') });
  const { order, rules } = lastTable(format, ['A 0-0 B', 'A 0-0 C', 'A 0-0 D', 'B 1-0 C', 'B 0-9 D', 'C 0-1 D']);
  expect([order, rules[1]]).toEqual(['DBAC', 'wins']);
});

test('the higher first-round place splits a second round, and a team that had none comes last', () => {
  const builder = new FormatBuilder(3).stage('First round', 'tables', [1, 2]);
  const entrants = [0, ...builder.table('First round', [1, 2]).toReversed()];
  builder.stage('Second round', 'tables', entrants);
  const chain: Criterion[] = [...USUAL_CHAIN, { by: 'earlier-place', stage: 0 }];
  const format = builder.done(builder.table('Second round', entrants, { chain }));
  expect(lastTable(format, [['B 0-1 C', { stage: 'First round' }], 'A 0-0 B', 'A 0-0 C', 'B 0-0 C']).order).toBe('CBA');
});

describe('teams level on every score', () => {
  const draws = ['A 0-0 B', 'A 0-0 C', 'B 0-0 C'];
  const ranking: Criterion = { by: 'number', name: 'FIFA ranking', values: [-30, -20, -10] };

  test('go by a number given for each', () => {
    expect(lastTable(league(3, { chain: [...USUAL_CHAIN, ranking] }), draws)).toMatchObject({
      order: 'CBA',
      rules: ['FIFA ranking', 'FIFA ranking'],
    });
  });

  test('go by a ruling before Tradition', () => {
    const model = { ...evenModel, precedence: { rule: 'tradition', values: [1, 2, 3] } };
    expect(lastTable(league(3), draws, { rulings: [ruling('League', 'A')] }, model)).toMatchObject({
      order: 'ACB',
      rules: ['ruling', 'tradition'],
    });
  });

  test.each([
    [{ from: 1 }, 'FIFA ranking'],
    [{ from: 2 }, 'lots'],
    [{ across: 2 }, 'FIFA ranking'],
    [{ across: 3 }, 'lots'],
  ])('are split under the scope %o by %s', (scope, rule) => {
    expect(lastTable(league(3, { chain: [...by('points'), { ...ranking, ...scope }] }), draws).rules[0]).toBe(rule);
  });

  test('each take each place a quarter of the time, if there are four', () => {
    const goalless = oddsModel(() => ({ normalTime: equally([0, 0]), extraTime: equally([0, 0]), shootOut: 0.5 }));
    const counts = Object.values(cells(playPlainly(league(4), goalless, 1n, 8000), 'positions'));
    expect(counts).toHaveLength(16);
    for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(tolerance(0.25, 8000));
  });
});

describe('a play-off, as in 1958', () => {
  const format = league(3, {
    chain: [...by('points'), { by: 'play-off', line: 1, drawn: 'chain' }, ...by('goal-average')],
  });
  const results = ['A 1-1 B', 'A 1-0 C', 'B 5-0 C'];
  const always = (first: number, second: number) =>
    oddsModel(() => ({ normalTime: equally([first, second]), extraTime: equally([0, 0]), shootOut: 0 }));

  test('gives its winner the higher place, and stays out of the table', () => {
    const { order, rules, lines } = lastTable(format, results, {}, always(0, 4));
    expect([order, rules[0], lines[0]!.scored]).toEqual(['ABC', 'play-off', 2]);
  });

  test('leaves the better average ahead if it is drawn', () => {
    expect(lastTable(format, results, {}, always(2, 2)).order).toBe('BAC');
  });

  test('is not played by teams that points have parted', () => {
    const { events } = watch(place(format, ['A 1-0 B', 'A 1-0 C', 'B 0-0 C']).format);
    expect(events.filter(({ kind }) => kind === 'match')).toHaveLength(3);
  });
});

test('an allocation places the best of a pool by their groups, not by their ranks', () => {
  const builder = new FormatBuilder(6).stage('Groups', 'tables', upTo(6));
  const winners = upTo(3).map((at) => builder.table(`Group ${at}`, [2 * at, 2 * at + 1])[0]!);
  const allocation = [
    [0, 1],
    [2, 0],
    [1, 2],
  ];
  const format = builder.done(builder.pool('Best', winners, 2, { allocation }));
  expect(watch(place(format, ['A 3-0 B', 'C 1-0 D', 'E 2-0 F']).format).outcome.placings).toEqual([[4], [0]]);
});
