// Scores from exact distributions, in steps. One random byte settles most lanes: a likely score owns as many of its
// 256 values as its probability fills. The other values escape to what is left of every score. That is treated the same
// way with a second byte, and what escapes again takes a 32-bit draw from an alias table. The first two steps are small
// enough to stay in the cache, and the last makes the whole exact. `score-lookups.ts` builds the structures:
//
//   lookup        256 bytes, each a score as first goals * 16 + second goals, or ESCAPE
//   alias table  2^bits cells of 8 bytes: a 32-bit limit, the score below it, and the score from it upward, each
//                first goals + second goals * 256. A draw's top bits pick the cell. The table is named by its address,
//                a multiple of 32, plus 32 - bits.

import { listedLane, listLanes, pairAt, relist, storeAddresses } from './lanes';
import { CHUNK, held, LANES } from './layout';
import { drawWords } from './random';

const ESCAPE: i8 = -1;

export const DRAWS: usize = memory.data(4 * i32(LANES), 64);
export const CODES: usize = memory.data(i32(LANES) + i32(CHUNK), 64);
const CELLS: usize = memory.data(4 * i32(LANES), 64);

/** Writes the score that listed lane `index` reads from a lookup with its byte of DRAWS. Returns it, and keeps it in CODES. */
export function readLookup(lookup: usize, index: usize, firstGoals: usize, secondGoals: usize): usize {
  const lane = listedLane(index);
  const code = usize(load<u8>(lookup + load<u8>(index, DRAWS)));
  store<u8>(firstGoals + lane, code >> 4);
  store<u8>(secondGoals + lane, code & 15);
  store<u8>(index, code, CODES);
  return code;
}

/** After `readLookup` for `count` listed lanes: lists those that escaped, draws a word for each, and counts them. */
export function drawForEscapes(count: usize): usize {
  let escaped: usize = 0;
  v128.store(count, i8x16.splat(0), CODES);
  for (let from: usize = 0; from < count; from += CHUNK) {
    let escapes = i8x16.bitmask(i8x16.eq(v128.load(from, CODES), i8x16.splat(ESCAPE)));
    for (; escapes !== 0; escapes &= escapes - 1) inline.always(relist(escaped++, from + ctz(escapes)));
  }
  drawWords(DRAWS, escaped << 2);
  return escaped;
}

export function aliasTableEnd(table: usize): usize {
  return (table & ~31) + (usize(8) << (32 - (table & 31)));
}

/** Writes the score that listed lane `index` reads from an alias table with its word of DRAWS, and returns it. */
export function readAliasTable(table: usize, index: usize, firstGoals: usize, secondGoals: usize): u32 {
  const draw = load<u32>(index << 2, DRAWS);
  const cell = (table & ~31) + ((draw >> u32(table)) << 3);
  const score = u32(load<u16>(cell + (usize(draw >= load<u32>(cell)) << 1), 4));
  store<u8>(firstGoals + listedLane(index), score);
  store<u8>(secondGoals + listedLane(index), score >> 8);
  return score;
}

function lookUpFour(lane: usize): void {
  const at = lane << 2;
  store<u8>(lane, load<u8>(load<usize>(at, CELLS)), CODES);
  store<u8>(lane, load<u8>(load<usize>(at, CELLS + 4)), CODES + 1);
  store<u8>(lane, load<u8>(load<usize>(at, CELLS + 8)), CODES + 2);
  store<u8>(lane, load<u8>(load<usize>(at, CELLS + 12)), CODES + 3);
}

/**
 * 90 minutes of pairings that vary by lane, through `lookups`, then `nextLookups`, then the list of alias `tables`, each by
 * `pairAt`.
 */
export function sampleAnyPairing(
  lookups: usize,
  nextLookups: usize,
  tables: usize,
  teams: usize,
  first: usize,
  second: usize,
  firstGoals: usize,
  secondGoals: usize,
): void {
  drawWords(DRAWS, LANES);
  // Pairs run to 65,535, so they are lowered by 32,768 to be signed, and the base makes that up.
  const base = held(i32x4.splat(i32(lookups + 32768 * 256)));
  const sizes = held(i32x4.splat(256 | (1 << 16)));
  const across = held(i16x8.splat(i16(teams)));
  const lowered = held(i16x8.splat(i16.MIN_VALUE));
  for (let lane: usize = 0; lane < LANES; lane += 8) {
    const row = v128.xor(i16x8.mul(v128.load8x8_u(first + lane), across), lowered);
    const pairs = i16x8.add(row, v128.load8x8_u(second + lane));
    inline.always(storeAddresses(CELLS + (lane << 2), base, sizes, pairs, v128.load8x8_u(lane, DRAWS)));
  }
  for (let lane: usize = 0; lane < LANES; lane += 4) inline.always(lookUpFour(lane));
  const nibble = held(i8x16.splat(15));
  const escape = held(i8x16.splat(ESCAPE));
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const codes = v128.load(lane, CODES);
    v128.store(firstGoals + lane, v128.and(i16x8.shr_u(codes, 4), nibble));
    v128.store(secondGoals + lane, v128.and(codes, nibble));
    v128.store(lane, i8x16.eq(codes, escape), CODES);
  }
  sampleSomeLanes(nextLookups, tables, teams, first, second, CODES, firstGoals, secondGoals);
}

/** A score for each active lane, from its lookup and then its alias table. Other lanes keep what they hold. */
export function sampleSomeLanes(
  lookups: usize,
  tables: usize,
  teams: usize,
  first: usize,
  second: usize,
  active: usize,
  firstGoals: usize,
  secondGoals: usize,
): void {
  const count = listLanes(active);
  drawWords(DRAWS, count);
  for (let index: usize = 0; index < count; index++) {
    const lookup = lookups + (inline.always(pairAt(first, second, teams, listedLane(index))) << 8);
    inline.always(readLookup(lookup, index, firstGoals, secondGoals));
  }
  for (let index: usize = 0, escaped = drawForEscapes(count); index < escaped; index++) {
    const table = load<usize>(tables + (inline.always(pairAt(first, second, teams, listedLane(index))) << 2));
    inline.always(readAliasTable(table, index, firstGoals, secondGoals));
  }
}

/** In each active lane, sets `firstWins` to 1 if a 31-bit draw is under the pairing's limit, and otherwise to 0. */
export function sampleShootOuts(
  limits: usize,
  teams: usize,
  first: usize,
  second: usize,
  active: usize,
  firstWins: usize,
): void {
  const count = listLanes(active);
  drawWords(DRAWS, count << 2);
  for (let index: usize = 0; index < count; index++) {
    const lane = listedLane(index);
    const limit = load<u32>(limits + (inline.always(pairAt(first, second, teams, lane)) << 2));
    store<u8>(firstWins + lane, u8(load<u32>(index << 2, DRAWS) >> 1 < limit));
  }
}
