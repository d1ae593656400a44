// The layouts are described where they are read: `assembly/play/sample.ts` and `assembly/play/known-pairing.ts`.

import { forEachAliasColumn, wholeWords, WORD_VALUES } from '../../core/alias.js';
import type { GoalOdds, Scoreline } from '../../format/match-model.js';
import { Arena } from '../arena.js';
import type { Address } from '../primitives.js';

const BYTE_VALUES = 256;
const ESCAPE = 0xff;

/** Five more thresholds cost about as much as sending this many of a byte's values to the lookup. */
const WORTH_FIVE_THRESHOLDS = 8;

/**
 * One distribution of scores, from which each structure takes its share and leaves the rest. It is filled again for each
 * pairing, because a large cup has tens of thousands.
 */
export class ScoreOdds {
  /** The most goals of one side. */
  most = 0;

  /** Each is first goals + second goals * 256. */
  private readonly scores = new Uint16Array(BYTE_VALUES * BYTE_VALUES);
  private readonly chances = new Float64Array(this.scores.length);
  private length = 0;
  private sides: GoalOdds | undefined;

  /** Of each lookup so far. */
  private readonly escapes: number[] = [];

  constructor(private readonly arena: Arena) {}

  fill(odds: readonly Scoreline[] | GoalOdds): this {
    this.length = this.most = this.escapes.length = 0;
    this.sides = 'lowScores' in odds ? odds : undefined;
    if ('lowScores' in odds) {
      const { first, second, lowScores } = odds;
      for (let x = 0; x < first.length; x++) {
        for (let y = 0; y < second.length; y++)
          this.add(x, y, first[x]! * second[y]! * ((x | y) < 2 ? lowScores[2 * x + y]! : 1));
      }
    } else for (const { goals, probability } of odds) this.add(goals[0], goals[1], probability);
    return this;
  }

  /** Fills the lookup at this address. */
  storeLookup(lookup: Address): this {
    const { bytes } = this.arena;
    let cell = lookup;
    for (let at = 0; at < this.length; at++) {
      const score = this.scores[at]!;
      const whole = this.wholeValues(at);
      if (whole > 0) bytes.fill((score << 4) | (score >> 8), cell, (cell += whole));
    }
    bytes.fill(ESCAPE, cell, lookup + BYTE_VALUES);
    this.leave(lookup + BYTE_VALUES - cell);
    return this;
  }

  /** Stores an alias table, and returns its name. Scores too rare for a single word take no cell. */
  storeAliasTable(): number {
    const { arena } = this;
    const scores: number[] = [];
    const shares = wholeWords(this.chances.subarray(0, this.length));
    for (let at = 0; at < shares.length; at++)
      if (shares[at]! > 0) shares[scores.push(this.scores[at]!) - 1] = shares[at]!;
    shares.length = scores.length;
    const bits = 32 - Math.clz32(Math.max(1, scores.length - 1));
    const cellSize = WORD_VALUES / (1 << bits);
    const table = arena.reserve(8 << bits);
    const { words } = arena;
    forEachAliasColumn(shares, 1 << bits, (cell, threshold, alias) => {
      words[table / 4 + 2 * cell] = cell * cellSize + threshold;
      words[table / 4 + 2 * cell + 1] = (scores[cell] ?? 0) | (scores[alias]! << 16);
    });
    return table + 32 - bits;
  }

  /** In place of an alias table, each side's goal odds if they were given: an eighth of the size, and slower to read. */
  storeCompactly(): number {
    if (!this.sides) return this.storeAliasTable();
    const { first, second, lowScores } = this.sides;
    const [escapes = 0, nextEscapes = 0] = this.escapes;
    const table = this.arena.reserve(8 * (8 + first.length + second.length));
    const floats = new Float64Array(this.arena.bytes.buffer, table);
    floats.set([first.length, second.length, escapes, nextEscapes]);
    floats.set(lowScores, 4);
    floats.set(first, 8);
    floats.set(second, 8 + first.length);
    return table;
  }

  /** All that a known pairing needs. */
  storeThresholds(): Thresholds {
    const { arena, chances } = this;
    const ranked: number[] = [];
    for (let at = 0; at < this.length; at++) if (this.wholeValues(at) > 0) ranked.push(at);
    ranked.sort((a, b) => chances[b]! - chances[a]!);
    const owned = (some: number[]): number => some.reduce((sum, at) => sum + this.wholeValues(at), 0);
    let likely = 0;
    while (likely < 15 && owned(ranked.slice(likely, likely + 5)) >= WORTH_FIVE_THRESHOLDS) likely += 5;
    const owners = ranked.slice(0, likely);

    const thresholds = arena.reserve(16 * (2 + likely));
    // Signed bytes start at -128. A place without an owner repeats the threshold before it, and so owns nothing.
    for (let place = 0, last = -129; place < likely; place++) {
      const owner = owners[place];
      if (owner !== undefined) {
        arena.bytes[thresholds + place] = this.scores[owner]!;
        arena.bytes[thresholds + 16 + place] = this.scores[owner]! >> 8;
        last += this.wholeValues(owner);
      }
      arena.bytes.fill(last, thresholds + 16 * (2 + place), thresholds + 16 * (3 + place));
    }
    this.leave(BYTE_VALUES - owned(owners), owners);
    const lookup = arena.reserve(BYTE_VALUES);
    return { thresholds, likely, lookup, table: this.storeLookup(lookup).storeAliasTable() };
  }

  private add(x: number, y: number, chance: number): void {
    if (!(chance > 0)) return;
    this.scores[this.length] = x | (y << 8);
    this.chances[this.length++] = chance;
    this.most = Math.max(this.most, x, y);
  }

  /** How many of a byte's values a score can own. Only scores that fit a lookup's byte own any. */
  private wholeValues(at: number): number {
    const score = this.scores[at]!;
    return score & 0xf0f0 || score === 0x0f0f ? 0 : Math.floor(this.chances[at]! * BYTE_VALUES);
  }

  /** Keeps what is left when the `owners`, by default all, have their whole values, and so many values escape. */
  private leave(escapes: number, owners?: readonly number[]): void {
    this.escapes.push(escapes);
    if (escapes === 0) this.length = 0;
    for (let at = 0; at < this.length; at++) {
      const whole = this.wholeValues(at);
      this.chances[at] =
        (this.chances[at]! * BYTE_VALUES - (whole > 0 && owners?.includes(at) !== false ? whole : 0)) / escapes;
    }
  }
}

export interface Thresholds {
  thresholds: Address;
  likely: number;
  lookup: Address;
  table: number;
}
