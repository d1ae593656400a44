import { cellOf, countsFromCells, countsFromDense } from '../core/counts.js';
import { BLOCK_RUNS } from '../core/stream.js';
import type { RunReader } from '../kernel/engine.js';
import type { Address } from '../kernel/primitives.js';
import { ALWAYS, type Condition, type Inquiry, inquiryShapes, VALUE_OFFSET } from './condition.js';
import { MaskPlanner } from './masks.js';

/** How often each value comes up. Its window widens to hold whatever does. */
class Histogram {
  private least = 0;
  private counts = new Int32Array(0);

  add(values: Int32Array, mask: Uint8Array, lanes: number): void {
    for (let lane = 0; lane < lanes; lane++) {
      if (mask[lane] === 0) continue;
      const value = values[lane]!;
      if ((value - this.least) >>> 0 >= this.counts.length) this.widen(value);
      this.counts[value - this.least]!++;
    }
  }

  *drain(): Generator<[value: number, count: number]> {
    for (const [at, count] of this.counts.entries()) yield [this.least + at, count];
    this.counts.fill(0);
  }

  private widen(value: number): void {
    const { counts } = this;
    const least = counts.length > 0 ? this.least : value;
    const spare = counts.length + 16;
    this.least = Math.min(least, value - spare);
    this.counts = new Int32Array(Math.max(least + counts.length, value + spare) - this.least);
    this.counts.set(counts, least - this.least);
  }
}

/** Counts an inquiry, into the grids of `inquiryShapes`. */
export function inquiryReader(inquiry: Inquiry): RunReader {
  return (columns) => {
    const { plan } = columns;
    const { arena, kernel } = plan;
    const planner = new MaskPlanner(columns);
    const pack = (conditions: readonly Condition[]): Address => {
      const size = kernel.BIT_SET_BYTES.value;
      const sets = arena.reserve(size * conditions.length);
      conditions.forEach((condition, at) => {
        const mask = planner.mask(condition);
        plan.add(() => kernel.packMask(sets + at * size, mask));
      });
      return sets;
    };
    const shapes = inquiryShapes(inquiry);
    const [rows, width] = shapes.answers as [number, number];
    const [givens, conditions] = [pack(inquiry.givens), pack([ALWAYS, ...inquiry.conditions])];
    const counters = arena.reserve(4 * rows * width);
    plan.add(() => kernel.crossCount(counters, givens, rows, conditions, width));

    const given = inquiry.quantities.length > 0 ? planner.mask(inquiry.givens[0]!) : 0;
    const histograms = inquiry.quantities.map((quantity) => {
      const histogram = new Histogram();
      const { number, known } = planner.quantity(quantity, 1);
      plan.add(() => {
        kernel.joinMasks(known, given, false);
        histogram.add(arena.words.subarray(number / 4, number / 4 + BLOCK_RUNS), arena.lanes(known), plan.counted);
      });
      return histogram;
    });

    return () => {
      const counts = arena.words.subarray(counters / 4, counters / 4 + rows * width);
      const answers = countsFromDense(shapes.answers, counts);
      counts.fill(0);
      const cells = histograms.flatMap((histogram, at) =>
        Array.from(
          histogram.drain(),
          ([value, count]) => [cellOf(shapes.values, [at, value + VALUE_OFFSET]), count] as const,
        ),
      );
      return { answers, values: countsFromCells(shapes.values, cells) };
    };
  };
}
