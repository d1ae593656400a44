import { type DiceRules, LETTERS, scoringColumn } from '../charts.js';
import { goalCounts, keyOfRules, ROLLS } from '../odds.js';

/** Third-die ratings 0 to 6. */
export const THIRD_DICE = 7;

/** A side's way of rolling is `column * THIRD_DICE + thirdDie`. */
export const WAYS = LETTERS.length * THIRD_DICE;

/** Goals are compared by the chances of at most 0, 1, ... 5. */
export const GOAL_STEPS = 6;

/** Exact odds for every way of rolling, so that a search need only look them up. */
export interface DiceTables {
  /** `[attack][defence]`: the way of rolling with a third die of 0. */
  plainWays: Uint8Array[];
  /** `[way * WAYS + other]`: the chance that `way` scores more than `other`. */
  wins: Float64Array;
  means: number[];
  /** `[way][goals]`: the chance of at most that many. */
  atMost: number[][];
}

export function cumulative(odds: readonly number[], steps: number): number[] {
  let sum = 0;
  return Array.from({ length: steps }, (_, goals) => (sum += odds[goals] ?? 0));
}

function buildTables(rules: DiceRules): DiceTables {
  const odds = Array.from({ length: WAYS }, (_, way) =>
    goalCounts(Math.floor(way / THIRD_DICE), way % THIRD_DICE, rules).map((count) => count / ROLLS),
  );
  const longest = Math.max(GOAL_STEPS, ...odds.map(({ length }) => length));
  const atMost = odds.map((side) => cumulative(side, longest));
  const wins = new Float64Array(WAYS * WAYS);
  for (let way = 0; way < WAYS; way++) {
    for (let other = 0; other < WAYS; other++) {
      for (let goals = 1; goals < odds[way]!.length; goals++) {
        wins[way * WAYS + other]! += odds[way]![goals]! * atMost[other]![goals - 1]!;
      }
    }
  }
  const plainWays = Array.from(LETTERS, (_, attack) =>
    new Uint8Array(LETTERS.length).map((_way, defence) => scoringColumn(attack, defence) * THIRD_DICE),
  );
  return {
    plainWays,
    wins,
    atMost,
    means: odds.map((side) => side.reduce((sum, chance, goals) => sum + chance * goals, 0)),
  };
}

const BUILT: Record<string, DiceTables> = {};

export function diceTables(rules: DiceRules): DiceTables {
  return (BUILT[keyOfRules(rules)] ??= buildTables(rules));
}
