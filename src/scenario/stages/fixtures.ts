import type { Slot } from '../../format/format.js';
import type { Keys } from '../../input/document.js';
import type { PairFile } from '../document/stage-schema.js';
import type { Draft } from './draft.js';
import { sidesOf } from './references.js';
import type { Seats } from './seats.js';

export type Pair = [number, number];

/** Every pair once, match day by match day (the circle method). Each team is named first as often as second, within one. */
export function roundRobin(size: number): Pair[] {
  const ring = size % 2 === 0 ? size - 1 : size;
  const pairs: Pair[] = [];
  for (let day = 1; day <= ring; day++) {
    for (let low = 0; low < ring; low++) {
      const across = (day - low + ring) % ring;
      const high = across === low ? ring : across;
      if (high > low && high < size) pairs.push((low + high) % 2 === 1 ? [low, high] : [high, low]);
    }
  }
  return pairs;
}

/** The pairs `legs` times over, with the sides swapped in every second leg. */
export function withLegs(pairs: readonly Pair[], legs: number): Pair[] {
  return Array.from({ length: legs }, (_, leg) =>
    pairs.map(([a, b]): Pair => (leg % 2 === 0 ? [a, b] : [b, a])),
  ).flat();
}

/** The listed fixtures of each table. `1 v 3` is by position, and applies to every table; `Italy v Wales` to their own. */
export function listedFixtures(
  draft: Draft,
  seats: Seats,
  tables: readonly { name: string; entrants: Slot[] }[],
  written: readonly PairFile[],
  at: Keys,
): Pair[][] {
  const listed = tables.map((): Pair[] => []);
  for (const [index, fixture] of written.entries()) {
    const here = [...at, index];
    const sides = sidesOf(fixture);
    const shown = `"${sides.join(' v ')}"`;
    if (sides.length !== 2) throw draft.fault(`${shown} is not a fixture. Write two sides, as "1 v 3".`, here);
    const byPosition = sides.every((side) => /^\d+$/.test(side) && draft.teams.find(side) === undefined);
    const keys = sides.map((side) => (byPosition ? Number(side) - 1 : seats.one(side, here)));
    if (keys[0] === keys[1]) throw draft.fault(`in ${shown} a team plays itself. Change one side.`, here);
    let placed = false;
    for (const [table, { name, entrants }] of tables.entries()) {
      const pair = keys.map((key) => (byPosition ? key : entrants.indexOf(key))) as Pair;
      if (pair.every((side) => side >= 0 && side < entrants.length)) {
        listed[table]!.push(pair);
        placed = true;
      } else if (byPosition) {
        throw draft.fault(`${shown} does not fit ${name}. Use positions from 1 to ${entrants.length}.`, here);
      }
    }
    if (!placed) throw draft.fault(`the sides of ${shown} are not in one table of this stage. Change one.`, here);
  }
  for (const [table, { name, entrants }] of tables.entries()) {
    const playing = new Set(listed[table]!.flat());
    const idle = entrants.find((_, position) => !playing.has(position));
    if (idle !== undefined) throw draft.fault(`${draft.labels[idle]} has no fixture in ${name}. Add one.`, at);
  }
  return listed;
}
