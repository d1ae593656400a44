// The kernel against the plain engine where nothing is left to chance, so that their tallies must be equal.
import { expect, test } from 'vitest';
import type { Format } from '../../src/format/format.js';
import type { MatchModel } from '../../src/format/match-model.js';
import { createEngine } from '../../src/kernel/engine.js';
import { placeResults } from '../../src/played/place-results.js';
import { playPlainly } from '../../src/reference/play-competition.js';
import { foregoneModel } from '../support/foregone.js';
import { always } from '../support/laws.js';
import { oneOf, randomFormat } from '../support/random-formats.js';
import { allCells, evenModel, history, namesOf } from '../support/results.js';

/** Not a multiple of any vector's width. */
const RUNS = 19;

async function bothTallies(format: Format, model: MatchModel) {
  const engine = await createEngine(format, model);
  return [engine.play(1n, 0, RUNS), playPlainly(format, model, 1n, RUNS)].map(allCells);
}

test('both engines rank the same played scores alike', () =>
  always(60, async (dice) => {
    const format = randomFormat(dice, { largestTable: 24, noLuck: true });
    const [kernel, plain] = await bothTallies(format, foregoneModel(dice, format));
    expect(kernel).toEqual(plain);
  }));

test('both engines rank the same given scores, rulings, draws and play-offs alike', () =>
  always(40, async (dice) => {
    const format = randomFormat(dice, { largestTable: 24 });
    const { results, rulings } = history(format, evenModel, dice);
    const model = foregoneModel(dice, format);
    const [kernel, plain] = await bothTallies(
      placeResults(format, namesOf(format), model, { results, rulings }).format,
      model,
    );
    expect(kernel).toEqual(plain);
  }));

test('both engines go on alike from results given up to any day', () =>
  always(40, async (dice) => {
    const format = randomFormat(dice, { largestTable: 12, noLuck: true });
    const { results, rulings } = history(format, evenModel, dice);
    const model = foregoneModel(dice, format);
    const asOf = oneOf(dice, results).date;
    const [kernel, plain] = await bothTallies(
      placeResults(format, namesOf(format), model, { results, rulings, asOf }).format,
      model,
    );
    expect(kernel).toEqual(plain);
  }));
