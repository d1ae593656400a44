import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_AT_HOME, NEUTRAL, SECOND_AT_HOME } from '../../src/format/match-model.js';
import { poisson } from '../../src/models/poisson/model.js';
import { goalOdds, goalRateOdds, MOST_MEAN_GOALS, rhoRange, scorelinesOf } from '../../src/models/shared/goal-rates.js';
import { readRows } from '../support/sheets.js';
import { refereeFaults, total } from './agreement.js';

const RATINGS = { base: 0.2, home: 0.3, rho: -0.15, attack: [0.3, -0.1], defence: [-0.2, 0.1] };
const at = (venue: 0 | 1 | 2) => ({ first: 0, second: 1, venue });

test('the low scores follow Dixon and Coles, and the rest are plain Poisson', () => {
  const odds = new Map(scorelinesOf([2, 0.5], -0.1).map(({ goals, probability }) => [goals.join('-'), probability]));
  const nil = Math.exp(-2.5);
  const expected = { '0-0': 1.1, '0-1': 0.5 * 0.8, '1-0': 2 * 0.95, '1-1': 1.1, '2-1': 1, '3-2': 1 / 6 };
  for (const [score, multiple] of Object.entries(expected)) expect(odds.get(score)).toBeCloseTo(nil * multiple, 9);
});

test.each([
  [NEUTRAL, 0.6, -0.1],
  [FIRST_AT_HOME, 0.9, -0.1],
  [SECOND_AT_HOME, 0.6, 0.2],
] as const)('at venue %i the means are exp(%d) and exp(%d), and a third of those in extra time', (venue, x, y) => {
  const { normalTime, extraTime, shootOut } = goalRateOdds(RATINGS, at(venue));
  expect(total(normalTime, (goals) => goals)).toBeCloseTo(Math.exp(x), 7);
  expect(total(normalTime, (_, goals) => goals)).toBeCloseTo(Math.exp(y), 7);
  expect(total(extraTime, (a, b) => a + b)).toBeCloseTo((Math.exp(x) + Math.exp(y)) / 3, 7);
  expect(shootOut).toBe(0.5);
});

test('for any means and any rho in range, the cut loses under 1e-9 and no cell is negative', () => {
  const mean = fc.double({ min: -30, max: Math.log(MOST_MEAN_GOALS), noNaN: true }).map(Math.exp);
  const law = fc.property(mean, mean, fc.nat(1), (x, y, end) => {
    const kept = (Math.exp(-x) / goalOdds(x)[0]!) * (Math.exp(-y) / goalOdds(y)[0]!);
    expect(1 - kept).toBeLessThan(1e-9);
    expect(goalOdds(x).length).toBeLessThan(100);
    // Negative cells are not listed, so one would show as a sum over 1.
    expect(total(scorelinesOf([x, y], Math.max(-1, rhoRange([x, y])[end]!)))).toBeCloseTo(1, 12);
  });
  fc.assert(law, { seed: 1, examples: [[MOST_MEAN_GOALS, 1, 0]] });
});

test('the plain referee plays the exact odds', () => {
  expect(refereeFaults(poisson.bind(RATINGS, ['A', 'B']), at(SECOND_AT_HOME))).toEqual([]);
});

test('base, home and rho may be on one row, on all or on none', async () => {
  const [a, b] = [0, 1].map((team) => ({ attack: RATINGS.attack[team], defence: RATINGS.defence[team] }));
  const shared = { base: 0.2, home: 0.3, rho: -0.15 };
  expect(await readRows(poisson, { A: a!, B: { ...b, ...shared } })).toEqual(RATINGS);
  expect(await readRows(poisson, { A: { ...a, ...shared }, B: { ...b, ...shared } })).toEqual(RATINGS);
  expect(await readRows(poisson, { A: a!, B: b! })).toEqual({ ...RATINGS, base: 0, home: 0, rho: 0 });
});

test.each([
  [{ home: 0.2 }, { home: 0.3 }, 'line 3: home is 0.3 here, but 0.2 in sheet.csv, line 2'],
  [{}, { attack: 85 }, 'line 3: B\'s attack is "85". Give a number from -10 to 10'],
  [{ defence: 2 }, { attack: 2 }, 'line 3: B would average 54.6 goals against A, and the limit is 40'],
  [{ rho: 1.5 }, {}, 'rho is "1.5"'],
  // Fine on neutral ground, but not with either side at home.
  [{ rho: -0.6, home: Math.log(2) }, {}, /line 2: rho -0.6 gives a score of A v B a negative .* from -0.5 to 0.5\.$/],
  [{ rho: 0.3, base: Math.log(2) }, {}, 'from -0.5 to 0.25'],
])('refuses %j and %j', async (a, b, message) => {
  const sheet = { A: { attack: 0, defence: 0, ...a }, B: { attack: 0, defence: 0, ...b } };
  await expect(readRows(poisson, sheet)).rejects.toThrow(message);
});

test('a pair keeps its odds within a sheet, and takes the mean of two sheets’ own figures', () => {
  const swapped = poisson.pair({ ratings: RATINGS, team: 1 }, { ratings: RATINGS, team: 0 });
  expect(goalRateOdds(swapped, { first: 1, second: 0, venue: FIRST_AT_HOME })).toEqual(
    goalRateOdds(RATINGS, at(FIRST_AT_HOME)),
  );
  const other = { ...RATINGS, base: 0.8, home: 0.7, rho: 0.15 };
  expect(poisson.pair({ ratings: RATINGS, team: 0 }, { ratings: other, team: 1 })).toEqual({
    ...RATINGS,
    base: 0.5,
    home: 0.5,
    rho: 0,
  });
});
