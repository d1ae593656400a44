import type { Plan, TeamColumn } from '../plan.js';
import type { Address } from '../primitives.js';

/** What a key counts for each point, win, goal scored and goal conceded. */
export interface Weights {
  points: number;
  wins: number;
  scored: number;
  conceded: number;
}

export const NO_WEIGHTS: Weights = { points: 0, wins: 0, scored: 0, conceded: 0 };

/** Bounds, inclusive, on any one entrant's record. */
export interface Bounds {
  leastPoints: number;
  mostPoints: number;
  matches: number;
  goals: number;
}

/** The entrants of a table or a pool, and what their matches add up to. */
export interface Records {
  sides: TeamColumn[];
  bounds: Bounds;
  /** Sets each entrant's key to its start plus its weighted record; with `miniTable`, against level teams only. */
  weigh(keys: Address, weights: Weights, starts: readonly number[], miniTable?: boolean): void;
  /** Readies mini-tables for `weigh`, among the teams that are level in MINI_TABLE_RANKS. A pool has none. */
  formMiniTables?(): void;
}

/** The scratch columns that hold the ranks as they stood when a mini-table was formed. */
export const MINI_TABLE_RANKS = 'mini-table ranks';

/** key += weight * values[team], for values from 0 to 255. */
export function addTeamValues(plan: Plan, key: Address, side: TeamColumn, values: Uint8Array, weight: number): void {
  if (side.candidates.every((team) => values[team] === 0)) return;
  const stored = plan.arena.store(values);
  plan.add(() => plan.kernel.addTeamValue(key, side.column, stored, values.length, weight));
}

/** Sets keys to their starts alone. */
export function startKeys(plan: Plan, keys: Address, starts: readonly number[]): void {
  const { kernel, arena } = plan;
  plan.add(() => starts.forEach((start, entrant) => kernel.startKey(keys + entrant * arena.keyStride, start)));
}

/** Each entrant brings its record from the table in `sources` that it was placed in. */
export function poolRecords(plan: Plan, sides: TeamColumn[], sources: Records[]): Records {
  const { arena, kernel } = plan;
  const bounds = sources.map((source) => source.bounds);
  const sourceKeys = plan.scratch('source keys');
  return {
    sides,
    bounds: {
      leastPoints: Math.min(...bounds.map(({ leastPoints }) => leastPoints)),
      mostPoints: Math.max(...bounds.map(({ mostPoints }) => mostPoints)),
      matches: Math.max(...bounds.map(({ matches }) => matches)),
      goals: Math.max(...bounds.map(({ goals }) => goals)),
    },
    weigh(keys, weights, starts): void {
      startKeys(plan, keys, starts);
      sources.forEach((source, entrant) => {
        const key = keys + entrant * arena.keyStride;
        const team = sides[entrant]!.column;
        const zeros = source.sides.map(() => 0);
        source.weigh(sourceKeys, weights, zeros);
        source.sides.forEach(({ column }, index) => {
          plan.add(() => kernel.addWhereSameTeam(key, sourceKeys + index * arena.keyStride, team, column));
        });
      });
    },
  };
}
