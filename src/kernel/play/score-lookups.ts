// The layouts are described where they are read: `assembly/play/sample.ts` and `assembly/play/known-pairing.ts`.

import type { GoalOdds, Scoreline } from '../../format/match-model.js';
import type { Arena } from '../arena.js';
import type { Address, Primitives } from '../primitives.js';

/** The floats of goal odds that come before each side's chances. */
const HEADER = 8;

/** Finds room for the structures that `assembly/play/score-odds.ts` makes of one distribution of scores after another. */
export class ScoreOdds {
  /** The most goals of one side. */
  most = 0;

  /** Where the goal odds in hand are laid out, and their size, which is 0 if the odds came as a list. */
  private readonly sides: Address;
  private sidesBytes = 0;
  private floats: Float64Array = new Float64Array(0);
  private lookups = 0;

  constructor(
    private readonly kernel: Primitives,
    private readonly arena: Arena,
  ) {
    this.sides = arena.reserve(8 * (HEADER + 2 * 256));
  }

  fill(odds: readonly Scoreline[] | GoalOdds): this {
    const { kernel } = this;
    kernel.clearScores();
    this.sidesBytes = this.lookups = 0;
    if ('lowScores' in odds) {
      const { first, second, lowScores } = odds;
      const floats = this.sidesView();
      floats.set([first.length, second.length, 0, 0]);
      floats.set(lowScores, 4);
      floats.set(first, HEADER);
      floats.set(second, HEADER + first.length);
      this.sidesBytes = 8 * (HEADER + first.length + second.length);
      kernel.addGoalOdds(this.sides);
    } else for (const { goals, probability } of odds) kernel.addScore(goals[0], goals[1], probability);
    this.most = kernel.mostGoals();
    return this;
  }

  /** Fills the lookup at this address. */
  storeLookup(lookup: Address): this {
    this.sidesView()[2 + this.lookups++] = this.kernel.fillLookup(lookup);
    return this;
  }

  /** Stores an alias table, and returns its name. Scores too rare for a single word take no cell. */
  storeAliasTable(): number {
    const bits = 32 - Math.clz32(Math.max(1, this.kernel.shareWords() - 1));
    const table = this.arena.reserve(8 << bits);
    this.kernel.fillAliasTable(table, 1 << bits);
    return table + 32 - bits;
  }

  /** In place of an alias table, each side's goal odds if they were given: an eighth of the size, and slower to read. */
  storeCompactly(): number {
    if (this.sidesBytes === 0) return this.storeAliasTable();
    const table = this.arena.reserve(this.sidesBytes);
    this.arena.bytes.copyWithin(table, this.sides, this.sides + this.sidesBytes);
    return table;
  }

  /** All that a known pairing needs. */
  storeThresholds(): Thresholds {
    const likely = this.kernel.pickLikely();
    const thresholds = this.arena.reserve(16 * (2 + likely));
    this.kernel.fillThresholds(thresholds, likely);
    const lookup = this.arena.reserve(256);
    return { thresholds, likely, lookup, table: this.storeLookup(lookup).storeAliasTable() };
  }

  /** Growth of the memory empties the last view. */
  private sidesView(): Float64Array {
    if (this.floats.length === 0) this.floats = new Float64Array(this.arena.bytes.buffer, this.sides);
    return this.floats;
  }
}

export interface Thresholds {
  thresholds: Address;
  likely: number;
  lookup: Address;
  table: number;
}
