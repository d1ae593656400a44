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
  /** Readies mini-tables for `weigh`, among the teams that are level in MINI_TABLE_RANKS. A pool has none. */
  formMiniTables?(): void;
}

/** The scratch columns that hold the ranks as they stood when a mini-table was formed. */
export const MINI_TABLE_RANKS = 'mini-table ranks';

/** key += weight * values[team], for values from 0 to 255. */
export function addTeamValues(plan: Plan, key: Address, side: Side, values: Uint8Array, weight: number): void {
  if (side.candidates.every((team) => values[team] === 0)) return;
  const stored = plan.arena.store(values);
  plan.add(() => plan.kernel.addTeamValue(key, side.column, stored, values.length, weight));
}

/** A fixture's goals, and the most that one side can score in it. */
export interface PlayedFixture {
  goals: Goals;
  most: number;
}

/** One entrant's matches, in the trios that `assembly/standings.ts` reads, and the most goals they can bring a side. */
function scheduleOf(
  plan: Plan,
  { fixtures }: Table,
  entrant: number,
  played: readonly PlayedFixture[],
): { trios: Address[][]; matches: number; goals: number } {
  const { arena } = plan;
  const rankOf = (index: number): Address => plan.scratch(MINI_TABLE_RANKS) + index * arena.byteStride;
  const padding = [arena.constant(0), arena.constant(0), rankOf(entrant)];
  const trios: { addresses: Address[]; goals: number }[] = [{ addresses: [], goals: 0 }];
  let matches = 0;
  fixtures.forEach((entrants, fixture) => {
    const own = entrants.indexOf(entrant);
    if (own < 0) return;
    const { goals, most } = played[fixture]!;
    let trio = trios.at(-1)!;
    if (trio.addresses.length === 9 || trio.goals + most > 255) trios.push((trio = { addresses: [], goals: 0 }));
    trio.addresses.push(goals[own]!, goals[1 - own]!, rankOf(entrants[1 - own]!));
    trio.goals += most;
    matches++;
  });
  return {
    trios: trios.map(({ addresses }) => [...addresses, ...padding, ...padding, ...padding].slice(0, 9)),
    matches,
    goals: trios.reduce((sum, { goals }) => sum + goals, 0),
  };
}

export function tableRecords(plan: Plan, table: Table, sides: Side[], played: readonly PlayedFixture[]): Records {
  const { arena, kernel } = plan;
  const { win, draw, loss } = table.points;
  const ranks = plan.scratch(MINI_TABLE_RANKS);
  const schedules = sides.map((_, entrant) => scheduleOf(plan, table, entrant, played));
  const words = schedules.flatMap(({ trios }, entrant) =>
    trios.flatMap((addresses, index) => [entrant, Number(index === 0), ...addresses]),
  );
  const trios = arena.store(Int32Array.from(words));
  const end = trios + 4 * words.length;
  const lineStride = kernel.LINE_STRIDE.value;
  const [lines, miniLines] = [arena.reserve(sides.length * lineStride), arena.reserve(sides.length * lineStride)];
  let addedUp = false;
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
    formMiniTables: () => plan.add(() => kernel.addUpMiniTables(miniLines, trios, end, ranks)),
    weigh(keys, { points, wins, scored, conceded }, starts, miniTable = false): void {
      // Every match is worth a draw; a win or a loss adds its difference from one.
      const [perWin, perLoss, perMatch] = [points * (win - draw) + wins, points * (loss - draw), points * draw];
      if (!miniTable && !addedUp) plan.add(() => kernel.addUpTable(lines, trios, end));
      addedUp ||= !miniTable;
      schedules.forEach((schedule, entrant) => {
        const key = keys + entrant * arena.keyStride;
        const line = (miniTable ? miniLines : lines) + entrant * lineStride;
        // A whole table's line shows no matches, and a mini-table's shows its padding too.
        const start = starts[entrant]! + perMatch * (schedule.matches - (miniTable ? 3 * schedule.trios.length : 0));
        plan.add(() => kernel.weighLine(key, line, start, perWin, perLoss, scored, conceded, perMatch));
      });
      if (miniTable || points === 0) return;
      sides.forEach((side, entrant) => {
        const key = keys + entrant * arena.keyStride;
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
  plan.add(() => starts.forEach((start, entrant) => kernel.startKey(keys + entrant * arena.keyStride, start)));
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
