import fc from 'fast-check';
import { type Dice, seededDice } from '../../src/core/dice.js';

/** Checks a law on `cases` sets of dice. `MATCHROLL_LAW_SCALE=20` tries twenty times as many. */
export function always(cases: number, law: (dice: Dice) => void | Promise<void>) {
  const seeds = fc.noBias(fc.noShrink(fc.nat()));
  const property = fc.asyncProperty(seeds, async (seed) => law(seededDice(BigInt(seed))));
  return fc.assert(property, { seed: 1, numRuns: cases * Number(process.env.MATCHROLL_LAW_SCALE ?? 1) });
}
