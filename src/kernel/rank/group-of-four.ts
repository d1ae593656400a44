import type { Measure } from '../../format/criteria.js';
import type { Table } from '../../format/format.js';
import type { Plan } from '../plan.js';
import type { Goals } from '../play/pitch.js';
import type { Address } from '../primitives.js';

/** What `splitGroupOfFour` can apply in one pass, in the only order in which it does. */
const IN_ONE_PASS: readonly Measure[] = ['points', 'goal-difference', 'goals'];

/** Its goal sums are signed bytes, with room to add one. */
const MOST_GOALS = 126;

/** Plans one pass over a group of four, by measures that `fitOnePass`. */
export type GroupPass = (ranks: Address, measures: readonly Measure[], miniTable: boolean) => void;

export function fitOnePass(measures: readonly Measure[]): boolean {
  const order = measures.map((measure) => IN_ONE_PASS.indexOf(measure));
  return order.every((place, index) => place > (order[index - 1] ?? -1));
}

/** Numbers the six pairs of four entrants in the kernel's order. */
function pairNumber([a, b]: readonly [number, number]): number {
  return a + b - (Math.min(a, b) === 0 ? 1 : 0);
}

function isGroupOfFour({ entrants, fixtures }: Table): boolean {
  return entrants.length === 4 && fixtures.length === 6 && new Set(fixtures.map(pairNumber)).size === 6;
}

/** Shares out a table's goal columns among its fixtures; for a group of four, as `splitGroupOfFour` reads them. */
export function layOutGoals(table: Table, columns: readonly Goals[]): Goals[] {
  if (!isGroupOfFour(table)) return [...columns];
  return table.fixtures.map((fixture) => {
    const [lower, higher] = columns[pairNumber(fixture)]!;
    return fixture[0] < fixture[1] ? [lower, higher] : [higher, lower];
  });
}

/** The quick pass, if the table can have it. `goals` is its first goal column, and no team can pass `mostGoals`. */
export function groupPass(plan: Plan, table: Table, goals: Address, mostGoals: number): GroupPass | undefined {
  const { win, draw, loss } = table.points;
  const usual =
    !table.carry && table.adjustments.length === 0 && win >= draw && draw >= loss && mostGoals <= MOST_GOALS;
  if (!usual || !isGroupOfFour(table)) return undefined;
  return (ranks, measures, miniTable) => {
    const [byPoints, byDifference, byGoals] = IN_ONE_PASS.map((measure) => measures.includes(measure));
    const [perWin, perLoss] = byPoints ? [win - draw, draw - loss] : [0, 0];
    plan.add(() => plan.kernel.splitGroupOfFour(ranks, goals, perWin, perLoss, byDifference!, byGoals!, miniTable));
  };
}
