import { type Carry, type Slot, type Table, tablesOf } from '../../format/format.js';
import type { Keys } from '../../input/document.js';
import type { Draft } from './draft.js';

/** As for one stage, so that every total fits the `points` grid. */
const MOST_ADJUSTED = 1000;

/** A stage's `carry`, which is from the last tables that its teams were in. */
export function carryOf(
  draft: Draft,
  kept: Carry['kept'],
  entrants: readonly Slot[],
  points: Table['points'],
  at: Keys,
): Carry {
  const [stage, other] = draft.lastTableStages(entrants);
  if (stage === undefined)
    throw draft.fault('no team comes here from a table, so there is nothing to carry. Remove "carry".', at);
  const { name } = draft.stages[stage]!;
  if (other !== undefined) {
    throw draft.fault(
      `teams come here from both ${name} and ${draft.stages[other]!.name}, and only one stage can be carried. Make those two one stage of "groups".`,
      at,
    );
  }
  if (JSON.stringify(tablesOf(draft, stage)[0]!.points) !== JSON.stringify(points)) {
    throw draft.fault(`${name} gives other points for a result than this stage. Give both the same "points".`, at);
  }
  return { stage, kept };
}

export function refuseCarriedAdjustments(draft: Draft, table: Table, at: Keys): void {
  let total = 0;
  for (let tables = [table]; tables.length > 0; tables = tablesOf(draft, tables[0]!.carry?.stage ?? -1)) {
    total += Math.max(0, ...tables.flatMap(({ adjustments }) => adjustments.map(({ points }) => Math.abs(points))));
  }
  if (total > MOST_ADJUSTED)
    throw draft.fault(`with those carried, points are adjusted by ${total}. Keep that to ${MOST_ADJUSTED}.`, at);
}

/** The table's teams share out the positions that they came from, so none can pass a team outside it. */
export function withPlacesOf({ entrants, places }: Table, finalTable: readonly Slot[]): Slot[] {
  const left = [...places];
  return finalTable.map((slot) => (entrants.includes(slot) ? left.shift()! : slot));
}
