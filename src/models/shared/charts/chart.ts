/** Each is the sum of `count` dice. */
export const DICE = {
  d6: { count: 1, sides: 6 },
  d10: { count: 1, sides: 10 },
  d20: { count: 1, sides: 20 },
  d100: { count: 1, sides: 100 },
  '2d6': { count: 2, sides: 6 },
  '3d6': { count: 3, sides: 6 },
} as const;
export type DiceName = keyof typeof DICE;

/** A value, and whether it survives from Mark Crankshaw's own charts. */
export interface Marked<Result> {
  result: Result;
  surviving: boolean;
}

/** `from` and `to` are inclusive. */
export interface ChartEntry<Result> extends Marked<Result> {
  from: number;
  to: number;
}

/** Entries in order, with no gap and no overlap. The last also serves for anything above it. */
export interface Scale<Result> {
  entries: ChartEntry<Result>[];
}

/** A scale that is read by a roll. */
export interface Chart<Result> extends Scale<Result> {
  dice: DiceName;
}

export function lookUp<Result>({ entries }: Scale<Result>, key: number): Result {
  for (const entry of entries) if (key <= entry.to) return entry.result;
  return entries.at(-1)!.result;
}

/** `ways[total]` is how many throws give that total. */
function waysOf(dice: DiceName): number[] {
  const { count, sides } = DICE[dice];
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const next = Array.from({ length: ways.length + sides }, () => 0);
    ways.forEach((before, total) => {
      for (let face = 1; face <= sides; face++) next[total + face]! += before;
    });
    ways = next;
  }
  return ways;
}

/** Each entry's result with its chance. */
export function chancesOf<Result>({ dice, entries }: Chart<Result>): [Result, number][] {
  const ways = waysOf(dice);
  const sum = (some: number[]): number => some.reduce((total, count) => total + count, 0);
  return entries.map(({ from, to, result }) => [result, sum(ways.slice(from, to + 1)) / sum(ways)]);
}

export function chanceOf<Result>(chart: Chart<Result>, wanted: Result): number {
  return chancesOf(chart).reduce((total, [result, chance]) => total + (result === wanted ? chance : 0), 0);
}

/** The result of each equally likely throw. */
export function everyThrow<Result>(chart: Chart<Result>): Result[] {
  return waysOf(chart.dice).flatMap((ways, total) => Array.from({ length: ways }, () => lookUp(chart, total)));
}
