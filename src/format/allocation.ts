import type { Pool } from './format.js';

const rowsBySet = new WeakMap<number[][], Map<number, number[]>>();

/** A bit for each entrant: the key of an allocation's row. */
export function setOf(entrants: readonly number[]): number {
  return entrants.reduce((set, entrant) => set | (1 << entrant), 0);
}

/** The entrant that fills each of a pool's places. `ranked` holds indexes into its entrants, best first. */
export function allocate({ name, places, allocation }: Pool, ranked: readonly number[]): number[] {
  const through = ranked.slice(0, places.length);
  if (!allocation) return through;
  if (!rowsBySet.has(allocation)) rowsBySet.set(allocation, new Map(allocation.map((row) => [setOf(row), row])));
  const row = rowsBySet.get(allocation)!.get(setOf(through));
  if (!row) throw new Error(`the allocation of ${name} has no row for entrants ${through.join(', ')}`);
  return row;
}
