/**
 * Whole-number counts over a grid, stored sparsely. Doubles hold them exactly up to 2^53, about 9 * 10^15.
 * The form is canonical: equal counts give equal arrays, in whatever order they were added.
 */
export interface Counts {
  /** The length of each axis. The last axis varies fastest. */
  shape: readonly number[];
  /** Flat cell numbers, ascending. */
  cells: Float64Array;
  /** The count in each of those cells, never 0. */
  counts: Float64Array;
}

export function cellOf(shape: readonly number[], index: readonly number[]): number {
  let cell = 0;
  for (let axis = 0; axis < shape.length; axis++) cell = cell * shape[axis]! + index[axis]!;
  return cell;
}

/** Counts from `[flat cell, count]` pairs in any order, each cell at most once. */
export function countsFromCells(shape: readonly number[], entries: Iterable<readonly [number, number]>): Counts {
  const sorted = [...entries].filter(([, count]) => count !== 0).sort(([a], [b]) => a - b);
  return {
    shape,
    cells: Float64Array.from(sorted, ([cell]) => cell),
    counts: Float64Array.from(sorted, ([, count]) => count),
  };
}

/** Counts from an array that has a value for every cell. */
export function countsFromDense(shape: readonly number[], dense: ArrayLike<number>): Counts {
  const cells: number[] = [];
  for (let cell = 0; cell < dense.length; cell++) if (dense[cell] !== 0) cells.push(cell);
  return { shape, cells: Float64Array.from(cells), counts: Float64Array.from(cells, (cell) => dense[cell]!) };
}

/** Visits each cell that has a count, in order. `index` is one array, overwritten for each visit. */
export function forEachCount(
  { shape, cells, counts }: Counts,
  visit: (index: readonly number[], count: number) => void,
): void {
  const index = shape.map(() => 0);
  for (let at = 0; at < cells.length; at++) {
    let rest = cells[at]!;
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      const above = Math.floor(rest / shape[axis]!);
      index[axis] = rest - above * shape[axis]!;
      rest = above;
    }
    visit(index, counts[at]!);
  }
}

export function addCounts(a: Counts, b: Counts): Counts {
  if (a.shape.join() !== b.shape.join()) {
    throw new Error(`cannot add counts of shapes ${a.shape.join(' x ')} and ${b.shape.join(' x ')}`);
  }
  if (a.cells.length === 0) return b;
  if (b.cells.length === 0) return a;
  // A grid may take 100 MB, so the sum is measured first and made once.
  const length = mergeCounts(a, b);
  const sum = { shape: a.shape, cells: new Float64Array(length), counts: new Float64Array(length) };
  mergeCounts(a, b, sum);
  return sum;
}

/** Returns how many cells the sum has, and fills `sum` if there is one. */
function mergeCounts(a: Counts, b: Counts, sum?: Counts): number {
  let length = 0;
  for (let i = 0, j = 0; i < a.cells.length || j < b.cells.length; ) {
    const left = i < a.cells.length ? a.cells[i]! : Infinity;
    const right = j < b.cells.length ? b.cells[j]! : Infinity;
    let count = 0;
    if (left <= right) count += a.counts[i++]!;
    if (right <= left) count += b.counts[j++]!;
    if (count === 0) continue;
    if (sum) {
      sum.cells[length] = left < right ? left : right;
      sum.counts[length] = count;
    }
    length++;
  }
  return length;
}
