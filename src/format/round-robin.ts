import type { Table } from './format.js';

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

/** Whether a table's fixtures are those that the two above make, and so say nothing of who really hosts an odd leg. */
export function isPlainRoundRobin({ entrants, fixtures }: Table): boolean {
  const pairs = roundRobin(entrants.length);
  const legs = fixtures.length / pairs.length;
  return (
    Number.isInteger(legs) &&
    withLegs(pairs, legs).every(([a, b], at) => a === fixtures[at]![0] && b === fixtures[at]![1])
  );
}
