// Scores from exact distributions. `score-charts.ts` builds the two structures read here:
//
//   chart    2^bits equally likely bytes. Each is a score, as first goals * 16 + second goals, or ESCAPE.
//   ladder   rungs of four ascending limits and four scores (first goals + second goals * 256), all 32 bits.
//            A 31-bit draw takes the score of the first limit that it does not exceed.
//
// A score gets as many whole cells of the chart as its probability fills. What is left of it is on the ladder
// that ESCAPE leads to, so the two together are exact to the ladder's rounding.

import { CHUNK, LANES, listedLane, listLanes } from './layout';
import { draw31, drawWords } from './random';

export const ESCAPE: u8 = 0xff;

const DRAWS: usize = memory.data(2 * i32(LANES), 64);
const CELLS: usize = memory.data(4 * i32(LANES), 64);
const CODES: usize = memory.data(i32(LANES), 64);

function climb(ladder: usize): u32 {
  const draw = i32x4.splat(inline.always(draw31()));
  let passed = i32x4.bitmask(i32x4.gt_s(draw, v128.load(ladder)));
  while (passed === 15) {
    ladder += 32;
    passed = i32x4.bitmask(i32x4.gt_s(draw, v128.load(ladder)));
  }
  return load<u32>(ladder + (popcnt(passed) << 2), 16);
}

function writeScore(score: u32, firstGoals: usize, secondGoals: usize): void {
  store<u8>(firstGoals, score);
  store<u8>(secondGoals, score >> 8);
}

function pairAt(first: usize, second: usize, teams: usize, lane: usize): usize {
  return usize(load<u8>(first + lane)) * teams + usize(load<u8>(second + lane));
}

/** Splits CODES into two columns of goals, and turns CODES into the mask of the lanes that escaped. */
function unpack(firstGoals: usize, secondGoals: usize): void {
  const nibble = i8x16.splat(15);
  const escape = i8x16.splat(i8(ESCAPE));
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const codes = v128.load(lane, CODES);
    v128.store(firstGoals + lane, v128.and(i16x8.shr_u(codes, 4), nibble));
    v128.store(secondGoals + lane, v128.and(codes, nibble));
    v128.store(lane, i8x16.eq(codes, escape), CODES);
  }
}

/** 90 minutes of a pairing that is the same in every lane. */
export function sampleKnownPairing(
  chart: usize,
  bits: i32,
  ladder: usize,
  firstGoals: usize,
  secondGoals: usize,
): void {
  drawWords(DRAWS, 2 * LANES, ((1 << bits) - 1) * 0x10001);
  for (let lane: usize = 0; lane < LANES; lane += 8) {
    const at = lane << 1;
    store<u8>(lane, load<u8>(chart + load<u16>(at, DRAWS)), CODES);
    store<u8>(lane, load<u8>(chart + load<u16>(at, DRAWS + 2)), CODES + 1);
    store<u8>(lane, load<u8>(chart + load<u16>(at, DRAWS + 4)), CODES + 2);
    store<u8>(lane, load<u8>(chart + load<u16>(at, DRAWS + 6)), CODES + 3);
    store<u8>(lane, load<u8>(chart + load<u16>(at, DRAWS + 8)), CODES + 4);
    store<u8>(lane, load<u8>(chart + load<u16>(at, DRAWS + 10)), CODES + 5);
    store<u8>(lane, load<u8>(chart + load<u16>(at, DRAWS + 12)), CODES + 6);
    store<u8>(lane, load<u8>(chart + load<u16>(at, DRAWS + 14)), CODES + 7);
  }
  unpack(firstGoals, secondGoals);
  for (let index: usize = 0, count = listLanes(CODES); index < count; index++) {
    const lane = listedLane(index);
    writeScore(inline.always(climb(ladder)), firstGoals + lane, secondGoals + lane);
  }
}

/** 90 minutes of pairings that vary by lane. `charts` and `ladders` (addresses) go by `first * teams + second`. */
export function sampleAnyPairing(
  charts: usize,
  bits: i32,
  ladders: usize,
  teams: usize,
  first: usize,
  second: usize,
  firstGoals: usize,
  secondGoals: usize,
): void {
  drawWords(DRAWS, 2 * LANES, ((1 << bits) - 1) * 0x10001);
  const base = i32x4.splat(i32(charts));
  const across = i16x8.splat(i16(teams));
  for (let lane: usize = 0; lane < LANES; lane += 8) {
    const pairs = i16x8.add(i16x8.mul(v128.load8x8_u(first + lane), across), v128.load8x8_u(second + lane));
    const low = i32x4.add(i32x4.shl(i32x4.extend_low_i16x8_u(pairs), bits), v128.load16x4_u(lane << 1, DRAWS));
    const high = i32x4.add(i32x4.shl(i32x4.extend_high_i16x8_u(pairs), bits), v128.load16x4_u(lane << 1, DRAWS + 8));
    v128.store(lane << 2, i32x4.add(low, base), CELLS);
    v128.store(lane << 2, i32x4.add(high, base), CELLS + 16);
  }
  for (let lane: usize = 0; lane < LANES; lane += 4) {
    const at = lane << 2;
    store<u8>(lane, load<u8>(load<usize>(at, CELLS)), CODES);
    store<u8>(lane, load<u8>(load<usize>(at, CELLS + 4)), CODES + 1);
    store<u8>(lane, load<u8>(load<usize>(at, CELLS + 8)), CODES + 2);
    store<u8>(lane, load<u8>(load<usize>(at, CELLS + 12)), CODES + 3);
  }
  unpack(firstGoals, secondGoals);
  sampleLadders(ladders, teams, first, second, CODES, firstGoals, secondGoals);
}

/** A score from each active lane's ladder. Other lanes keep what they hold. */
export function sampleLadders(
  ladders: usize,
  teams: usize,
  first: usize,
  second: usize,
  active: usize,
  firstGoals: usize,
  secondGoals: usize,
): void {
  for (let index: usize = 0, count = listLanes(active); index < count; index++) {
    const lane = listedLane(index);
    const ladder = load<usize>(ladders + (inline.always(pairAt(first, second, teams, lane)) << 2));
    writeScore(inline.always(climb(ladder)), firstGoals + lane, secondGoals + lane);
  }
}

/** In each active lane, sets the mask `firstWins` where a 31-bit draw does not exceed the pairing's limit. */
export function sampleShootOuts(
  limits: usize,
  teams: usize,
  first: usize,
  second: usize,
  active: usize,
  firstWins: usize,
): void {
  for (let index: usize = 0, count = listLanes(active); index < count; index++) {
    const lane = listedLane(index);
    const limit = load<i32>(limits + (inline.always(pairAt(first, second, teams, lane)) << 2));
    store<u8>(firstWins + lane, -i32(inline.always(draw31()) <= limit));
  }
}
