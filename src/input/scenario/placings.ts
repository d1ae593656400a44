import type { Slot, Step, Tie } from '../../competition/format.js';
import { type Draft, placesOf } from './draft.js';
import type { ScenarioFile } from './schema.js';
import { Seats } from './seats.js';

/** The placings as written. A list shares a place, and leaves the following ones empty. */
export function writtenPlacings(draft: Draft, written: NonNullable<ScenarioFile['placings']>): Slot[][] {
  const seats = new Seats(draft, []);
  const placings = written.flatMap((entry, index): Slot[][] => {
    const slots = seats.list(entry, ['placings', index]);
    if (typeof entry === 'string' && /^\d/.test(entry)) return slots.map((slot) => [slot]);
    return slots.map((_, shared) => (shared === 0 ? slots : []));
  });
  if (placings[0]?.length !== 1) throw draft.fault('first place cannot be shared. Name one winner.', ['placings', 0]);
  const slots = placings.flat();
  for (const [index, slot] of slots.entries()) {
    const onward = onwardFrom(draft, slot);
    const same = slots.find((other, at) => at !== index && onward.has(other));
    if (same !== undefined) {
      const message = `${draft.labels[slot]} and ${draft.labels[same]} can be one team, which cannot have two placings.`;
      throw draft.fault(`${message} Remove one.`, ['placings']);
    }
  }
  return placings;
}

/** Every slot that the team in `slot` can go on to fill. */
function onwardFrom({ uses }: Draft, slot: Slot): Set<Slot> {
  const slots = new Set([slot]);
  const steps = new Set<Step>();
  for (const reached of slots) {
    const step = uses.get(reached);
    if (!step || steps.has(step)) continue;
    steps.add(step);
    for (const place of placesOf(step)) slots.add(place);
  }
  return slots;
}

/** First to fourth: from the one table, or the final and any third-place match, whose winner plays no further. */
export function inferredPlacings(draft: Draft): Slot[][] {
  const { steps, uses } = draft;
  const ends = steps.filter((step) => !uses.has(placesOf(step)[0]!));
  const origin = (slot: Slot): Step | undefined => steps.find((step) => placesOf(step).includes(slot));
  const isWinner = (slot: Slot): boolean => origin(slot) !== undefined && placesOf(origin(slot)!)[0] === slot;
  const [final, third] = ends.toSorted(
    (a, b) => Number(b.entrants.every(isWinner)) - Number(a.entrants.every(isWinner)),
  );
  const finished = ends.every((step) => placesOf(step).every((slot) => !uses.has(slot)));

  if (finished && ends.length === 1 && final!.kind === 'table') return final!.places.slice(0, 4).map((slot) => [slot]);
  if (finished && ends.length === 1 && final!.kind === 'tie') {
    const beaten = final!.entrants.map((slot) => semiFinal(draft, slot)?.loser);
    const shared = beaten.every((slot) => slot !== undefined && !uses.has(slot)) ? [beaten as Slot[], []] : [];
    return [[final!.winner], [final!.loser], ...shared];
  }
  const forThird = (slot: Slot): boolean => final!.entrants.some((other) => origin(other) === origin(slot));
  if (ends.length === 2 && final!.kind === 'tie' && third!.kind === 'tie' && finished) {
    if (final!.entrants.every(isWinner) && third!.entrants.every(forThird)) {
      return [[final!.winner], [final!.loser], [third!.winner], [third!.loser]];
    }
  }
  const names = ends.slice(0, 8).map(({ name }) => name);
  const remedy = `Add the stages that follow, or say who wins, as "placings: [winner of ${names[0]}]".`;
  throw draft.fault(`it is not clear who wins: play ends in ${names.join(', ')}. ${remedy}`, ['stages']);
}

/** The tie whose winner fills `slot`, directly or by way of a draw between just two. */
function semiFinal({ steps }: Draft, slot: Slot): Tie | undefined {
  const draw = steps.find((step) => step.kind === 'draw' && step.places.length === 2 && step.places.includes(slot));
  const winner = draw ? draw.entrants[placesOf(draw).indexOf(slot)] : slot;
  return steps.find((step): step is Tie => step.kind === 'tie' && step.winner === winner);
}
