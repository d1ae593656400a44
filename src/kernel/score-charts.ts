import type { Scoreline } from '../competition/match-model.js';
import type { Arena } from './arena.js';
import type { Address } from './primitives.js';

// The layouts of charts and ladders are described in `assembly/sample.ts`, which reads them.
const ESCAPE = 0xff;

/** The greatest 31-bit draw that counts as an event of this chance, so that rounding is at most 2^-32. */
export function drawLimit(chance: number): number {
  return Math.round(chance * 2 ** 31) - 1;
}

/** Stores a ladder for weights in any scale. The likeliest scores come first, so that most climbs end on the first rung. */
export function storeLadder(arena: Arena, scorelines: readonly Scoreline[]): Address {
  const sorted = scorelines.filter(({ probability }) => probability > 0).sort((a, b) => b.probability - a.probability);
  const total = sorted.reduce((sum, { probability }) => sum + probability, 0);
  const rungs = Math.ceil(sorted.length / 4);
  const ladder = arena.reserve(32 * rungs);
  let below = 0;
  for (let index = 0; index < 4 * rungs; index++) {
    // The last score pads the last rung, and takes every draw that is left.
    const { goals, probability } = sorted[Math.min(index, sorted.length - 1)]!;
    below += probability;
    const word = ladder / 4 + 8 * (index >> 2) + (index & 3);
    arena.words[word] = drawLimit(index < sorted.length - 1 ? below / total : 1);
    arena.words[word + 4] = goals[0] | (goals[1] << 8);
  }
  return ladder;
}

/** Fills the `2^bits` cells at `chart`, and returns the ladder of what they leave over. */
export function storeChart(arena: Arena, chart: Address, bits: number, scorelines: readonly Scoreline[]): Address {
  const size = 1 << bits;
  let cell = chart;
  const leftOver = scorelines.map(({ goals, probability }) => {
    const code = (goals[0] << 4) | goals[1];
    const cells = (goals[0] | goals[1]) < 16 && code !== ESCAPE ? Math.floor(probability * size) : 0;
    if (cells > 0) arena.bytes.fill(code, cell, (cell += cells));
    return { goals, probability: probability * size - cells };
  });
  arena.bytes.fill(ESCAPE, cell, chart + size);
  return storeLadder(arena, leftOver);
}
