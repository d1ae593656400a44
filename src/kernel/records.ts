import type { Table } from '../competition/format.js';
import type { Goals } from './pitch.js';
import type { Plan, Side } from './plan.js';
import type { Address } from './primitives.js';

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
  sides: Side[];
  bounds: Bounds;
  /** Sets each entrant's key to its start plus its weighted record; with `miniTable`, against level teams only. */
  weigh(keys: Address, weights: Weights, starts: readonly number[], miniTable?: boolean): void;
}

/** The scratch columns that hold the ranks as they stood when a mini-table was formed. */
export const MINI_TABLE_RANKS = 'mini-table ranks';

/** key += weight * values[team], for values from 0 to 255. */
export function addTeamValues(plan: Plan, key: Address, side: Side, values: Uint8Array, weight: number): void {
  if (side.candidates.every((team) => values[team] === 0)) return;
  const stored = plan.arena.store(values);
  plan.add(() => plan.kernel.addTeamValue(key, side.column, stored, values.length, weight));
}

/** `played` has each fixture's goals, and the most that one side can score in it. */
export function tableRecords(
  plan: Plan,
  table: Table,
  sides: Side[],
  played: { goals: Goals; most: number }[],
): Records {
  const { arena, kernel } = plan;
  const { win, draw, loss } = table.points;
  const ranks = plan.scratch(MINI_TABLE_RANKS);
  const schedules = sides.map(() => ({ addresses: [] as Address[], matches: 0, goals: 0 }));
  table.fixtures.forEach((entrants, fixture) => {
    const { goals, most } = played[fixture]!;
    for (const [own, other] of [[0, 1] as const, [1, 0] as const]) {
      const schedule = schedules[entrants[own]]!;
      schedule.addresses.push(goals[own], goals[other], ranks + entrants[other] * arena.byteStride);
      schedule.matches++;
      schedule.goals += most;
    }
  });
  const lists = schedules.map(({ addresses }) => arena.store(Int32Array.from(addresses)));
  const adjustments = Array.from({ length: plan.format.teams }, () => 0);
  for (const { team, points } of table.adjustments) adjustments[team]! += points;
  const matches = Math.max(...schedules.map((schedule) => schedule.matches));

  return {
    sides,
    bounds: {
      leastPoints: Math.min(0, ...adjustments),
      mostPoints: Math.max(0, ...adjustments) + matches * Math.max(win, draw, loss),
      matches,
      goals: Math.max(...schedules.map(({ goals }) => goals)),
    },
    weigh(keys, { points, wins, scored, conceded }, starts, miniTable = false): void {
      // Every match is worth a draw; a win or a loss adds its difference from one.
      const [perWin, perLoss, perMatch] = [points * (win - draw) + wins, points * (loss - draw), points * draw];
      sides.forEach((side, entrant) => {
        const key = keys + entrant * arena.keyStride;
        const list = lists[entrant]!;
        const end = list + 4 * schedules[entrant]!.addresses.length;
        const start = starts[entrant]!;
        if (miniTable) {
          const rank = ranks + entrant * arena.byteStride;
          plan.add(() =>
            kernel.weighMiniTable(key, list, end, start, perWin, perLoss, scored, conceded, perMatch, rank),
          );
          return;
        }
        const base = start + perMatch * schedules[entrant]!.matches;
        plan.add(() => kernel.weighRecord(key, list, end, base, perWin, perLoss, scored, conceded));
        if (points === 0) return;
        // Keys wrap at 16 bits, so the two low bytes of an adjustment are all of it, even of a negative one.
        addTeamValues(plan, key, side, Uint8Array.from(adjustments), points);
        addTeamValues(
          plan,
          key,
          side,
          Uint8Array.from(adjustments, (value) => value >> 8),
          points << 8,
        );
      });
    },
  };
}

/** Sets keys to their starts alone. */
export function startKeys(plan: Plan, keys: Address, starts: readonly number[]): void {
  const { kernel, arena } = plan;
  plan.add(() => starts.forEach((start, entrant) => kernel.weighRecord(keys + entrant * arena.keyStride, 0, 0, start)));
}

/** Each entrant brings its record from the table in `sources` that it was placed in. */
export function poolRecords(plan: Plan, sides: Side[], sources: Records[]): Records {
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
        source.weigh(
          sourceKeys,
          weights,
          source.sides.map(() => 0),
        );
        source.sides.forEach(({ column }, index) => {
          plan.add(() => kernel.addWhereSameTeam(key, sourceKeys + index * arena.keyStride, team, column));
        });
      });
    },
  };
}
