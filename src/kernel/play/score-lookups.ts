import { forEachAliasColumn, wholeWords, WORD_VALUES } from '../../core/alias.js';
import type { Scoreline } from '../../format/match-model.js';
import type { Arena } from '../arena.js';
import type { Address } from '../primitives.js';

// The layouts are described where they are read: `assembly/sample.ts` and `assembly/known-pairing.ts`.
const BYTE_VALUES = 256;
const ESCAPE = 0xff;

/** Five more thresholds cost about as much as sending this many of a byte's values to the lookup. */
const WORTH_FIVE_THRESHOLDS = 8;

function code({ goals }: Scoreline): number {
  return (goals[0] << 4) | goals[1];
}

/** How many of a byte's values a score can own. Only scores that fit a lookup's byte own any. */
function wholeValues(scoreline: Scoreline): number {
  const fits = (scoreline.goals[0] | scoreline.goals[1]) < 16 && code(scoreline) !== ESCAPE;
  return fits ? Math.floor(scoreline.probability * BYTE_VALUES) : 0;
}

/** Stores an alias table, and returns its name. Scores too rare for a single word take no cell. */
export function storeAliasTable(arena: Arena, scorelines: readonly Scoreline[]): number {
  const scores: number[] = [];
  const shares: number[] = [];
  wholeWords(scorelines.map(({ probability }) => probability)).forEach((share, at) => {
    if (share === 0) return;
    const { goals } = scorelines[at]!;
    shares.push(share);
    scores.push(goals[0] | (goals[1] << 8));
  });
  const bits = 32 - Math.clz32(Math.max(1, scores.length - 1));
  const cellSize = WORD_VALUES / (1 << bits);
  const table = arena.reserve(8 << bits);
  forEachAliasColumn(shares, 1 << bits, (cell, threshold, alias) => {
    arena.words[table / 4 + 2 * cell] = cell * cellSize + threshold;
    arena.words[table / 4 + 2 * cell + 1] = (scores[cell] ?? 0) | (scores[alias]! << 16);
  });
  return table + 32 - bits;
}

/** The distribution that is left when the `owners` have their whole byte values. Empty if they own them all. */
function remainder(scorelines: readonly Scoreline[], owners: readonly Scoreline[]): Scoreline[] {
  const escapes = owners.reduce((left, owner) => left - wholeValues(owner), BYTE_VALUES);
  if (escapes === 0) return [];
  return scorelines.map((scoreline) => {
    const whole = wholeValues(scoreline);
    const owned = whole > 0 && owners.includes(scoreline) ? whole : 0;
    return { goals: scoreline.goals, probability: (scoreline.probability * BYTE_VALUES - owned) / escapes };
  });
}

/** Fills the lookup at `lookup`, and returns the distribution that it escapes to. */
export function storeLookup(arena: Arena, lookup: Address, scorelines: readonly Scoreline[]): Scoreline[] {
  const owners = scorelines.filter((scoreline) => wholeValues(scoreline) > 0);
  let cell = lookup;
  for (const owner of owners) arena.bytes.fill(code(owner), cell, (cell += wholeValues(owner)));
  arena.bytes.fill(ESCAPE, cell, lookup + BYTE_VALUES);
  return remainder(scorelines, owners);
}

export interface Thresholds {
  thresholds: Address;
  likely: number;
  lookup: Address;
  table: number;
}

export function storeThresholds(arena: Arena, scorelines: readonly Scoreline[]): Thresholds {
  const ranked = scorelines
    .filter((scoreline) => wholeValues(scoreline) > 0)
    .sort((a, b) => b.probability - a.probability);
  const owned = (from: number): number =>
    ranked.slice(from, from + 5).reduce((sum, score) => sum + wholeValues(score), 0);
  let likely = 0;
  while (likely < 15 && owned(likely) >= WORTH_FIVE_THRESHOLDS) likely += 5;

  const owners = ranked.slice(0, likely);
  const thresholds = arena.reserve(16 * (2 + likely));
  // Signed bytes start at -128. A place without an owner repeats the threshold before it, and so owns nothing.
  for (let place = 0, last = -129; place < likely; place++) {
    const owner = owners[place];
    if (owner) {
      [arena.bytes[thresholds + place], arena.bytes[thresholds + 16 + place]] = owner.goals;
      last += wholeValues(owner);
    }
    arena.bytes.fill(last, thresholds + 16 * (2 + place), thresholds + 16 * (3 + place));
  }
  const lookup = arena.reserve(BYTE_VALUES);
  const table = storeAliasTable(arena, storeLookup(arena, lookup, remainder(scorelines, owners)));
  return { thresholds, likely, lookup, table };
}
