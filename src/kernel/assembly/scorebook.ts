// Tallies of scores up to 15-15. A page counts one stage in 16 planes, each for a square of 4 by 4 scores, with a
// cache line of 16 counters for every pairing. Nearly all scores fall in the first plane, which so stays in the cache:
//
//   counter = page + ((plane * teams + first) * teams + second) * 64 + cell * 4
//   plane   = 4 * (x / 4) + y / 4        cell = 4 * (x % 4) + y % 4        for a score of x-y

import { bump, countedLanes, emptyFour } from './count';
import { listedLane, listLanes, pairAt, storeAddresses } from './lanes';
import { CHUNK, held, LANES } from './layout';

const CELLS: usize = memory.data(4 * i32(LANES), 64);

/** From a pairing's 0-0 counter to that of each score, by x * 16 + y. */
const OFFSETS: usize = memory.data(4 * 256, 64);

export function layOutPages(teams: usize): void {
  for (let x: usize = 0; x < 16; x++) {
    for (let y: usize = 0; y < 16; y++) {
      const plane = (x & 12) | (y >> 2);
      store<usize>((16 * x + y) << 2, plane * teams * teams * 64 + (((x & 3) << 2) | (y & 3)) * 4, OFFSETS);
    }
  }
}

/** `pairing` is the address of its 0-0 counter, and `code` is x * 16 + y. */
export function codeCounter(pairing: usize, code: usize): usize {
  return pairing + load<usize>(code << 2, OFFSETS);
}

export function scoreCounter(pairing: usize, x: usize, y: usize): usize {
  return codeCounter(pairing, (x << 4) | y);
}

/** Counts the scores of the active lanes. Returns true if it left out one with more than 15, for the driver to count. */
export function countSomeScores(
  page: usize,
  teams: usize,
  first: usize,
  second: usize,
  firstGoals: usize,
  secondGoals: usize,
  active: usize,
): bool {
  let leftOut = false;
  for (let index: usize = 0, count = listLanes(active); index < count && listedLane(index) < countedLanes; index++) {
    const lane = listedLane(index);
    const x = usize(load<u8>(firstGoals + lane));
    const y = usize(load<u8>(secondGoals + lane));
    if ((x | y) > 15) leftOut = true;
    else bump(scoreCounter(page + 64 * inline.always(pairAt(first, second, teams, lane)), x, y));
  }
  return leftOut;
}

/** The usual case: every lane is active and counted, and no score is over 15. Otherwise counts none and returns false. */
export function countEveryScore(
  page: usize,
  teams: usize,
  first: usize,
  second: usize,
  firstGoals: usize,
  secondGoals: usize,
): bool {
  if (countedLanes < LANES) return false;
  const base = held(i32x4.splat(i32(page)));
  const sizes = held(i32x4.splat((64 * i32(teams)) | (4 << 16)));
  const across = held(i16x8.splat(i16(teams)));
  const three = held(i8x16.splat(3));
  let seen = i8x16.splat(0);
  let lane: usize = 0;
  do {
    const x = v128.load(firstGoals + lane);
    const y = v128.load(secondGoals + lane);
    seen = v128.or(seen, v128.or(x, y));
    const planes = v128.or(v128.andnot(x, three), v128.and(i16x8.shr_u(y, 2), three));
    const cells = v128.or(i16x8.shl(v128.and(x, three), 2), v128.and(y, three));
    const lowRows = i16x8.add(i16x8.mul(i16x8.extend_low_i8x16_u(planes), across), v128.load8x8_u(first + lane));
    const highRows = i16x8.add(i16x8.mul(i16x8.extend_high_i8x16_u(planes), across), v128.load8x8_u(first + lane, 8));
    const lowCells = v128.or(i16x8.shl(v128.load8x8_u(second + lane), 4), i16x8.extend_low_i8x16_u(cells));
    const highCells = v128.or(i16x8.shl(v128.load8x8_u(second + lane, 8), 4), i16x8.extend_high_i8x16_u(cells));
    inline.always(storeAddresses(CELLS + (lane << 2), base, sizes, lowRows, lowCells));
    inline.always(storeAddresses(CELLS + (lane << 2) + 32, base, sizes, highRows, highCells));
  } while ((lane += CHUNK) < LANES);
  if (v128.any_true(i8x16.shr_u(seen, 4))) return false;
  for (let at: usize = 0; at < 4 * LANES; at += 16) {
    bump(load<usize>(at, CELLS));
    bump(load<usize>(at, CELLS + 4));
    bump(load<usize>(at, CELLS + 8));
    bump(load<usize>(at, CELLS + 12));
  }
  return true;
}

/** Zeroes a pairing's counters, listing at `out`, in order, x * 256 + y and the count of each score that had any. */
export function emptyScores(pairing: usize, out: usize): usize {
  let found: usize = 0;
  for (let x: usize = 0; x < 16; x++) {
    for (let y: usize = 0; y < 16; y += 4)
      found = inline.always(emptyFour(scoreCounter(pairing, x, y), 256 * x + y, out, found));
  }
  return found;
}

/** Moves a team's match from `goals` to `goals + extra`, in counters by `goals * teams + team`. */
function moveMatch(counters: usize, teams: usize, team: u8, goals: u8, extra: u8): void {
  const counter = counters + ((usize(goals) * teams + team) << 2);
  bump(counter, -1);
  bump(counter + ((usize(extra) * teams) << 2));
}

/**
 * Adds one side's extra-time goals to its `goals` in the active lanes, stopping at 255. The signed counters `scored`
 * and `conceded` take the correction that this makes to what the 90-minute scores add up to.
 */
export function addExtraGoals(
  scored: usize,
  conceded: usize,
  teams: usize,
  team: usize,
  opponent: usize,
  goals: usize,
  extra: usize,
  active: usize,
): void {
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const none = i8x16.eq(v128.load(extra + lane), i8x16.splat(0));
    v128.store(lane, v128.andnot(v128.load(active + lane), none), CELLS);
  }
  for (let index: usize = 0, count = listLanes(CELLS); index < count; index++) {
    const lane = listedLane(index);
    const before = load<u8>(goals + lane);
    const added = min(load<u8>(extra + lane), 255 - before);
    store<u8>(goals + lane, before + added);
    if (lane >= countedLanes) continue;
    inline.always(moveMatch(scored, teams, load<u8>(team + lane), before, added));
    inline.always(moveMatch(conceded, teams, load<u8>(opponent + lane), before, added));
  }
}
