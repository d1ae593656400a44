import { type Format, placesOf, type Slot } from '../format/format.js';
import { countedPositions, finalTableOf, TITLE } from '../format/grids.js';

/** Something that a team may end up having done: winning, or ending in a zone. */
export interface Ending {
  /** A name that two stages share is led by its stage's. */
  name: string;
  /** As the scenario has it. */
  ownName: string;
  stage: number | undefined;
  slots: Slot[];
}

/** The zones of each stage and then its outcomes, as `run` lists and counts them. */
export function zoneEndings(format: Format): Ending[] {
  const positions = countedPositions(format);
  const zones = format.stages.flatMap(({ zones: own = [] }, stage) => [
    ...own.map(({ name, from, to }) => {
      const inside = positions.filter((at) => at.stage === stage && at.position + 1 >= from && at.position < to);
      return { name, stage, slots: inside.map(({ slot }) => slot) };
    }),
    ...(format.outcomes ?? []).filter((outcome) => outcome.stage === stage),
  ]);
  const isShared = (name: string): boolean => name === TITLE || zones.filter((zone) => zone.name === name).length > 1;
  return zones.map(({ name, stage, slots }) => ({
    name: isShared(name) ? `${format.stages[stage]!.name}: ${name}` : name,
    ownName: name,
    stage,
    slots,
  }));
}

export function titleOf({ placings }: Format): Ending {
  return { name: TITLE, ownName: TITLE, stage: undefined, slots: placings[0]! };
}

/** Who takes each overall place: a league's whole final table, and otherwise the placings, beyond which there are none. */
export function overallPlaces(format: Format): Slot[][] {
  const table = finalTableOf(format);
  const endsInTable = table && format.placings.every((slots, place) => slots.length === 1 && slots[0] === table[place]);
  return endsInTable ? table.map((slot) => [slot]) : format.placings;
}

/** These slots, and every earlier one from which a team can come to them. */
export function slotsLeadingTo({ steps }: Format, slots: readonly Slot[]): Set<Slot> {
  const leading = new Set(slots);
  for (const step of steps.toReversed()) {
    if (placesOf(step).some((slot) => leading.has(slot))) for (const slot of step.entrants) leading.add(slot);
  }
  return leading;
}

/**
 * Where a team's points in all come from: its line in each of the `slots` that it takes, unless it goes on to one of
 * `unlessIn`, which carries that line. A league's are those of its final table.
 */
export function pointsSources(format: Format): { slots: Slot[]; unlessIn: Slot[] }[] {
  const season = finalTableOf(format);
  if (season) return [{ slots: season, unlessIn: [] }];
  const tables = format.steps.filter((step) => step.kind === 'table');
  return tables.map(({ places, stage }) => ({
    slots: places,
    unlessIn: tables.flatMap((later) => (later.carry?.stage === stage ? later.places : [])),
  }));
}

/** The stage after this one on the way to the title, unless everyone in this one goes on to it. */
export function nextStageOf(format: Format, stage: number): Ending | undefined {
  const leading = slotsLeadingTo(format, format.placings[0]!);
  const isOnTheWay = (at: number): boolean =>
    format.steps.some((step) => step.stage === at && placesOf(step).some((slot) => leading.has(slot)));
  const later = format.stages.map((_, at) => at).slice(stage + 1);
  // A league's play-offs lead to no title.
  const next = format.stages[later.find(isOnTheWay) ?? (isOnTheWay(stage) && !format.finalTable ? -1 : stage + 1)];
  if (!next || next.entrants.length === format.teams) return undefined;
  return { name: next.name, ownName: next.name, stage: format.stages.indexOf(next), slots: next.entrants };
}

/** Whether teams want to end there. They do unless most of its places are low in a table, or a tie's loser's. */
export function isWanted(format: Format, { slots }: Ending): boolean {
  const season = finalTableOf(format);
  const heights = slots.map((slot) => {
    const origin = format.steps.find((step) => placesOf(step).includes(slot));
    const places = season?.includes(slot) ? season : origin ? placesOf(origin) : [slot];
    return places.length > 1 ? 0.5 - places.indexOf(slot) / (places.length - 1) : 0;
  });
  return heights.reduce((sum, height) => sum + height, 0) >= 0;
}
