import type { Table } from '../../format/format.js';
import type { Plan, TeamColumn } from '../plan.js';
import type { Goals } from '../play/pitch.js';
import type { Address } from '../primitives.js';
import { addTeamValues, MINI_TABLE_RANKS, type Records } from './records.js';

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

export function tableRecords(plan: Plan, table: Table, sides: TeamColumn[], played: readonly PlayedFixture[]): Records {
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
      // Keys wrap at 16 bits, so the two low bytes of an adjustment are all of it, even of a negative one.
      for (const shift of [0, 8]) {
        const bytes = Uint8Array.from(adjustments, (value) => value >> shift);
        sides.forEach((side, entrant) =>
          addTeamValues(plan, keys + entrant * arena.keyStride, side, bytes, points << shift),
        );
      }
    },
  };
}
