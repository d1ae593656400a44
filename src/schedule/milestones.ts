import { BLOCK_RUNS } from '../core/stream.js';

/**
 * The first milestone at or after `run`. An open-ended run may stop only at one, so timing cannot move its end.
 * They lie at 1 to 16 blocks, then 18, 20 ... 32, 36 ...: eight to each doubling, and so at most 12.5% apart.
 * Changing them would change results that users have published.
 */
export function milestoneFrom(run: number): number {
  const blocks = Math.max(1, Math.ceil(run / BLOCK_RUNS));
  let step = 1;
  while (blocks > 16 * step) step *= 2;
  return Math.ceil(blocks / step) * step * BLOCK_RUNS;
}
