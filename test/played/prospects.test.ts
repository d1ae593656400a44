import { expect, test } from 'vitest';
import type { Criterion } from '../../src/format/criteria.js';
import { stageContenders } from '../../src/played/prospects.js';
import { by, FormatBuilder, league, roundRobin, upTo } from '../support/formats.js';
import { place } from '../support/results.js';

function topTwo() {
  const builder = new FormatBuilder(4).stage('Group', 'tables', upTo(4));
  const best = builder.table('Group', upTo(4)).slice(0, 2);
  return builder.done(builder.stage('Final', 'ties', best).tie('Final', best));
}

test('two defeats put a team out only if the other results do', () => {
  expect(place(topTwo(), ['A 1-0 C', 'B 1-0 D', 'A 1-0 D', 'B 1-0 C']).out).toEqual([2, 3]);
  expect(place(topTwo(), ['A 1-0 C', 'B 9-0 D', 'A 9-0 D', 'B 0-1 C']).out).toEqual([]);
});

test('a team is out when two rivals meet and one of them must pass it', () => {
  // D can reach 3 points. A has 6, and B and C, on 3 with their match to come, cannot both stay there.
  expect(place(topTwo(), ['A 1-0 B', 'A 1-0 C', 'B 1-0 D', 'C 1-0 D']).out).toEqual([3]);
});

test('a lost head-to-head puts a team out where it counts first, but a goal difference never does', () => {
  // A must lose to C for anyone to draw level. That leaves B behind A, who beat it, or D behind C, who beat A.
  const fixtures = roundRobin(4).filter(([a, b]) => a + b < 3 || (a === 1 && b === 3));
  const headToHead: Criterion = { by: 'head-to-head', measures: ['points', 'goals'], again: true };
  expect(place(league(4, { fixtures, chain: [...by('points'), headToHead] }), ['A 9-0 B']).out).toEqual([1, 3]);
  expect(place(league(4, { fixtures }), ['A 9-0 B']).out).toEqual([]);
});

test('in a league, a team is out once the leader is beyond its reach', () => {
  const format = league(6, { fixtures: roundRobin(6, 2) }, true);
  const wins = ['A 1-0 B', 'B 0-1 A', 'A 1-0 C', 'A 1-0 D', 'A 1-0 E', 'A 1-0 F', 'C 0-1 A', 'D 0-1 A'];
  expect(place(format, wins).out).toEqual([]);
  expect(place(format, [...wins, 'E 0-0 A']).out).toEqual([1, 2, 3]);
});

test('a pool drops a team once enough finished rivals are ahead of it', () => {
  const builder = new FormatBuilder(8).stage('Groups', 'tables', upTo(8));
  const winners = upTo(4).map((at) => builder.table(`Group ${at}`, [2 * at, 2 * at + 1])[0]!);
  const best = builder.pool('Best', winners, 2);
  const format = builder.done(builder.stage('Final', 'ties', best).tie('Final', best));
  const placed = place(format, ['A 3-0 B', 'C 1-0 D', 'E 2-0 F']);
  expect(stageContenders(placed.format)).toEqual([upTo(8), [0, 4, 6, 7]]);
});

test('a pool drops a team that an unfinished group is sure to better', () => {
  const builder = new FormatBuilder(9).stage('Groups', 'tables', upTo(9));
  const winners = upTo(3).map((at) => builder.table(`Group ${at}`, [3 * at, 3 * at + 1, 3 * at + 2])[0]!);
  const best = builder.pool('Best', winners, 2);
  const format = builder.done(builder.stage('Final', 'ties', best).tie('Final', best));
  // A wins its group with 2 points. Whoever wins each of the others will have at least 3.
  const placed = place(format, ['A 2-2 B', 'A 1-1 C', 'B 0-0 C', 'D 1-0 E', 'G 1-0 H']);
  expect(placed.out).toEqual([0, 1, 2]);
  expect(stageContenders(placed.format)[1]).toEqual([3, 4, 5, 6, 7, 8]);
  expect(place(format, ['A 2-2 B', 'A 1-1 C', 'B 0-0 C', 'D 1-0 E', 'G 0-0 H']).out).toEqual([1, 2]);
});
