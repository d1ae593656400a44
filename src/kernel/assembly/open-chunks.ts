// While a table is ranked, a chunk is open if any of its lanes has level teams. Criteria visit open chunks only.

import { CHUNK, LANES } from './layout';

/** The first lane of each open chunk. */
const OPEN: usize = memory.data(4 * (i32(LANES) / i32(CHUNK)), 64);

export let openChunks: usize = 0;

export function openLane(chunk: usize): usize {
  return load<usize>(chunk << 2, OPEN);
}

export function openEveryChunk(): void {
  for (let chunk: usize = 0; chunk < LANES / CHUNK; chunk++) store<usize>(chunk << 2, chunk * CHUNK, OPEN);
  openChunks = LANES / CHUNK;
}

/** During a walk of the open chunks, of which `kept` have stayed open: returns that count with this one's fate added. */
export function keepOpen(kept: usize, lane: usize, stays: bool): usize {
  store<usize>(kept << 2, lane, OPEN);
  return kept + usize(stays);
}

/** Ends such a walk. */
export function closeTheRest(kept: usize): void {
  openChunks = kept;
}

const NOTED: usize = memory.data(4 * (i32(LANES) / i32(CHUNK)), 64);
let notedChunks: usize = 0;

/** For a criterion that closes chunks which are not settled. */
export function noteOpenChunks(): void {
  for (let chunk: usize = 0; chunk < openChunks; chunk++) store<usize>(chunk << 2, openLane(chunk), NOTED);
  notedChunks = openChunks;
}

export function reopenNotedChunks(): void {
  for (let chunk: usize = 0; chunk < notedChunks; chunk++) keepOpen(chunk, load<usize>(chunk << 2, NOTED), true);
  openChunks = notedChunks;
}
