import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { FIRST_AT_HOME, NEUTRAL, SECOND_AT_HOME } from '../../src/format/match-model.js';
import { scorelines } from '../../src/models/scorelines/model.js';
import { tabulatedOdds } from '../../src/models/scorelines/ratings.js';
import { type OwnModel, tabulate } from '../../src/models/scorelines/tabulate.js';
import { refereeFaults } from './agreement.js';

const TEAMS = ['A', 'BB', 'CCC'];

/** Each side scores as many as its name has letters, and ten more at home. */
const byLetters: OwnModel = ({ home, away, neutral }) => ({
  scorelines: [{ goals: [home.length + (neutral ? 0 : 10), away.length], probability: 1 }],
  extraTime: [[0], [1]],
  shootOut: 0.75,
});

test.each([
  [0, 2, NEUTRAL, [1, 3], [1, 0], 0.75],
  [2, 0, NEUTRAL, [3, 1], [0, 1], 0.25],
  [2, 1, FIRST_AT_HOME, [13, 2], [1, 0], 0.75],
  [2, 1, SECOND_AT_HOME, [3, 12], [0, 1], 0.25],
] as const)('%i v %i at venue %i', (first, second, venue, goals, extra, shootOut) => {
  const ratings = JSON.parse(JSON.stringify(tabulate(byLetters, TEAMS)));
  const odds = { normalTime: [{ goals, probability: 1 }], extraTime: [{ goals: extra, probability: 1 }], shootOut };
  expect(tabulatedOdds(ratings, { first, second, venue })).toEqual(odds);
  const pair = scorelines.pair({ ratings, team: first }, { ratings, team: second });
  expect(tabulatedOdds(pair, { first: 0, second: 1, venue })).toEqual(odds);
});

test('a bare grid is scaled to sum to 1, stored once, and has a goalless extra time and an even shoot-out', () => {
  const ratings = tabulate(() => [[0.4999], [0, 0, 0.4999]], TEAMS);
  expect(ratings.matches).toEqual([{ normalTime: [[0.5], [0, 0, 0.5]], extraTime: [[1]], shootOut: 0.5 }]);
});

test('the plain referee plays the tabulated odds', () => {
  const ratings = tabulate(
    () => ({ scorelines: [[0.1, 0.2], [0.3], [0, 0.4]], extraTime: [[0.6, 0.3], [0.1]], shootOut: 0.7 }),
    TEAMS,
  );
  expect(refereeFaults(scorelines.bind(ratings, TEAMS), { first: 1, second: 0, venue: NEUTRAL }, 10_000)).toEqual([]);
});

test.each([
  [undefined, 'no scorelines'],
  [Promise.resolve([[1]]), 'a promise'],
  [[0.5, 0.3, 0.2], 'neither a row nor a scoreline'],
  [[], 'probabilities that sum to 0'],
  [[[0.5, 0.4]], 'probabilities that sum to 0.9'],
  [[[1, NaN]], 'the score 0-1 a probability of NaN'],
  [[[1, 0.1], [-0.1]], 'the score 1-0 a probability of -0.1'],
  [[{ goals: [1.5, 0], probability: 1 }], 'the score 1.5-0. Goals are whole numbers'],
  [[{ goals: [128, 0], probability: 1 }], 'from 0 to 127'],
  [{ scorelines: [[1]], shootout: 1 }, 'Did you mean "shootOut"?'],
  [{ scorelines: [[1]], shootOut: 60 }, 'a shootOut of 60'],
  [{ scorelines: [[1]], extraTime: [[0.5]] }, 'in extra time probabilities that sum to 0.5'],
])('refuses %j, naming the match', (answer, message) => {
  const ask = () => tabulate((() => answer) as OwnModel, TEAMS);
  expect(ask).toThrow(InputError);
  expect(ask).toThrow('for A v BB, your model gave');
  expect(ask).toThrow(message);
});
