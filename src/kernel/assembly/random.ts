// The block's dice.

import { fillWithWords } from '../../core/assembly/xoshiro';

/** The state of four generators. The driver writes it before each block. */
export const GENERATOR: usize = memory.data(64, 16);

/** Fills `bytes` at `out` with random bits, rounding up to whole vectors. */
export function drawWords(out: usize, bytes: usize): void {
  inline.always(fillWithWords(GENERATOR, out, out + bytes));
}
