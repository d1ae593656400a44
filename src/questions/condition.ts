// A question with nothing left to look up. All of it is plain JSON, which goes to threads and other machines.

import type { Slot } from '../format/format.js';
import type { TeamId } from '../format/sides.js';

/** For the first-named team. */
export type MatchResult = 'win' | 'draw' | 'loss';

export const ANY_RESULT: MatchResult[] = ['win', 'draw', 'loss'];

/** A team played at least one match of some kind, with one of these results. */
export interface MatchCondition {
  is: 'match';
  team: TeamId;
  opponent?: TeamId;
  /** Indexes into the format's steps. */
  steps: number[];
  /** Only this match of the step. */
  number?: number;
  /** Only where it is at home against the opponent, or away. */
  venue?: 'home' | 'away';
  results: MatchResult[];
  /** By the score at the end of play, and not that after 90 minutes. */
  final?: true;
}

export type Condition =
  | { is: 'seated'; team: TeamId; slots: Slot[] }
  | MatchCondition
  | { is: 'not'; of: Condition }
  | { is: 'and' | 'or'; of: Condition[] }
  /** Inclusive. False in a run where the quantity has no value. */
  | { is: 'within'; quantity: Quantity; least: number; most: number };

export const ALWAYS: Condition = { is: 'and', of: [] };

export type Figure =
  /** `places[p]` share place `p + 1`. In a run where the team is in none, there is no value. */
  | { of: 'place'; team: TeamId; places: Slot[][] }
  /** With extra time. Without a team, everybody's. */
  | { of: 'goals' | 'conceded'; team?: TeamId; steps: number[] }
  /** The team's in each of these tables' places that it takes. */
  | { of: 'points'; team: TeamId; slots: Slot[] }
  /** Of whoever takes a table's place. */
  | { of: 'points-at'; slot: Slot }
  /** What a team has scored in all its tables, counting once those that it carried. */
  | { of: 'all-points'; team: TeamId };

/** A sum of figures. */
export type Quantity = { sign: 1 | -1; figure: Figure }[];

/** What to count in each run. Each condition is counted under each of the `givens`, and each quantity under the first. */
export interface Inquiry {
  givens: Condition[];
  conditions: Condition[];
  quantities: Quantity[];
  /** Also notes which runs met each condition, so that two scenarios can be paired run by run. */
  listed?: true;
}

/** Added to a value to index the `values` grid. No question within the limits can pass it. */
export const VALUE_OFFSET = 2 ** 31;

export function inquiryShapes({
  givens,
  conditions,
  quantities,
}: Inquiry): Record<'answers' | 'values' | 'lists', number[]> {
  return {
    /** [given, 0] is the runs that met it, and [given, 1 + condition] those that met both. */
    answers: [givens.length, 1 + conditions.length],
    /** [quantity, value + VALUE_OFFSET] */
    values: [quantities.length, 2 * VALUE_OFFSET],
    /** [condition, run / 32]. A cell has a bit for each of those runs, and only one task ever adds to it. */
    lists: [conditions.length, 2 ** 35],
  };
}
