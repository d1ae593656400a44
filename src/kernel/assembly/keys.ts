// Key columns for `rank.ts`, in open chunks only. Sums wrap at 16 bits: the driver picks weights and starting values
// so that a finished key fits, and so packs several criteria into one key as the digits of a number.

import { BYTE_STRIDE, held, KEY_STRIDE } from './layout';
import { openChunks, openLane } from './open-chunks';

const CARRY_ON: i32 = -1;

/** A splat of each weight of `weighRecords`. */
const WEIGHTS: usize = memory.data(5 * 16, 16);

function lowTimes(bytes: v128, weight: v128): v128 {
  return i16x8.mul(i16x8.extend_low_i8x16_u(bytes), weight);
}

function highTimes(bytes: v128, weight: v128): v128 {
  return i16x8.mul(i16x8.extend_high_i8x16_u(bytes), weight);
}

function sumOf(a: v128, b: v128, c: v128): v128 {
  return i8x16.add(i8x16.add(a, b), c);
}

/** How many of three masks are set. */
function countOf(a: v128, b: v128, c: v128): v128 {
  return i8x16.neg(sumOf(a, b, c));
}

/**
 * Sets each team's key from its matches:
 *
 *   key = start + win * wins + loss * losses + scored * goals for + conceded * goals against
 *
 * `trios` to `end` lists the matches, three of one team's at a time, as 32-bit words. First come the team's number in
 * the table and its start, or CARRY_ON after its first trio. Then, for each match, the addresses of the team's goals,
 * the opponent's goals, and the opponent's rank in `miniRanks`. A short trio is padded with goalless draws against the
 * team itself. Each side's three scores add up to at most 255.
 *
 * If `miniRanks` is not 0, only matches between teams of equal rank there count, and each adds `played`.
 */
export function weighRecords(
  keys: usize,
  trios: usize,
  end: usize,
  win: i16,
  loss: i16,
  scored: i16,
  conceded: i16,
  played: i16,
  miniRanks: usize,
): void {
  v128.store(WEIGHTS, i16x8.splat(win));
  v128.store(WEIGHTS, i16x8.splat(loss), 16);
  v128.store(WEIGHTS, i16x8.splat(scored), 32);
  v128.store(WEIGHTS, i16x8.splat(conceded), 48);
  v128.store(WEIGHTS, i16x8.splat(played), 64);
  const goalsCount = (scored | conceded) !== 0;
  for (let trio = trios; trio < end; trio += 44) {
    const key = keys + load<usize>(trio) * KEY_STRIDE;
    const ownRank = miniRanks + load<usize>(trio) * BYTE_STRIDE;
    if (miniRanks === 0) inline.always(weighTrio(key, trio, goalsCount, 0, false));
    else inline.always(weighTrio(key, trio, goalsCount, ownRank, true));
  }
}

function weighTrio(key: usize, trio: usize, goalsCount: bool, ownRank: usize, miniTable: bool): void {
  const carriesOn = load<i32>(trio, 4) === CARRY_ON;
  const starts = held(i16x8.splat(load<i16>(trio, 4)));
  const three = held(i8x16.splat(3));
  for (let chunk: usize = 0, chunks = openChunks; chunk < chunks; chunk++) {
    const lane = openLane(chunk);
    let low = starts;
    let high = starts;
    if (carriesOn) {
      low = v128.load(key + (lane << 1));
      high = v128.load(key + (lane << 1), 16);
    }
    let for0 = v128.load(load<usize>(trio, 8) + lane);
    let against0 = v128.load(load<usize>(trio, 12) + lane);
    let for1 = v128.load(load<usize>(trio, 20) + lane);
    let against1 = v128.load(load<usize>(trio, 24) + lane);
    let for2 = v128.load(load<usize>(trio, 32) + lane);
    let against2 = v128.load(load<usize>(trio, 36) + lane);
    if (miniTable) {
      const rank = v128.load(ownRank + lane);
      const level0 = i8x16.eq(v128.load(load<usize>(trio, 16) + lane), rank);
      const level1 = i8x16.eq(v128.load(load<usize>(trio, 28) + lane), rank);
      const level2 = i8x16.eq(v128.load(load<usize>(trio, 40) + lane), rank);
      for0 = v128.and(for0, level0);
      against0 = v128.and(against0, level0);
      for1 = v128.and(for1, level1);
      against1 = v128.and(against1, level1);
      for2 = v128.and(for2, level2);
      against2 = v128.and(against2, level2);
      const perMatch = v128.load(WEIGHTS, 64);
      const matches = countOf(level0, level1, level2);
      low = i16x8.add(low, lowTimes(matches, perMatch));
      high = i16x8.add(high, highTimes(matches, perMatch));
    }
    // A side has not won where its goals are the lesser, and each such mask takes one from three.
    const less0 = i8x16.min_u(for0, against0);
    const less1 = i8x16.min_u(for1, against1);
    const less2 = i8x16.min_u(for2, against2);
    const wins = i8x16.add(three, sumOf(i8x16.eq(less0, for0), i8x16.eq(less1, for1), i8x16.eq(less2, for2)));
    const losses = i8x16.add(
      three,
      sumOf(i8x16.eq(less0, against0), i8x16.eq(less1, against1), i8x16.eq(less2, against2)),
    );
    const perWin = v128.load(WEIGHTS);
    const perLoss = v128.load(WEIGHTS, 16);
    low = i16x8.add(low, i16x8.add(lowTimes(wins, perWin), lowTimes(losses, perLoss)));
    high = i16x8.add(high, i16x8.add(highTimes(wins, perWin), highTimes(losses, perLoss)));
    if (goalsCount) {
      const perScored = v128.load(WEIGHTS, 32);
      const perConceded = v128.load(WEIGHTS, 48);
      const goalsFor = sumOf(for0, for1, for2);
      const goalsAgainst = sumOf(against0, against1, against2);
      low = i16x8.add(low, i16x8.add(lowTimes(goalsFor, perScored), lowTimes(goalsAgainst, perConceded)));
      high = i16x8.add(high, i16x8.add(highTimes(goalsFor, perScored), highTimes(goalsAgainst, perConceded)));
    }
    v128.store(key + (lane << 1), low);
    v128.store(key + (lane << 1), high, 16);
  }
}

export function startKey(key: usize, start: i16): void {
  const starts = held(i16x8.splat(start));
  for (let chunk: usize = 0, chunks = openChunks; chunk < chunks; chunk++) {
    v128.store(key + (openLane(chunk) << 1), starts);
    v128.store(key + (openLane(chunk) << 1), starts, 16);
  }
}

function addToKey(key: usize, low: v128, high: v128): void {
  v128.store(key, i16x8.add(v128.load(key), low));
  v128.store(key, i16x8.add(v128.load(key, 16), high), 16);
}

/** key += weight * values[team]. `values` has a byte for each of `teams`, padded to a multiple of 16. */
export function addTeamValue(key: usize, team: usize, values: usize, teams: usize, weight: i16): void {
  const weights = held(i16x8.splat(weight));
  const sixteen = held(i8x16.splat(16));
  for (let chunk: usize = 0; chunk < openChunks; chunk++) {
    const lane = openLane(chunk);
    let index = v128.load(team + lane);
    let value = i8x16.splat(0);
    // A swizzle gives 0 for an index outside 0 to 15, so each team takes its value from exactly one vector.
    for (let from: usize = 0; from < teams; from += 16) {
      value = v128.or(value, i8x16.swizzle(v128.load(values + from), index));
      index = i8x16.sub(index, sixteen);
    }
    inline.always(addToKey(key + (lane << 1), lowTimes(value, weights), highTimes(value, weights)));
  }
}

/** key += `amounts` (a key column) in the lanes where two columns hold the same team. */
export function addWhereSameTeam(key: usize, amounts: usize, team: usize, other: usize): void {
  for (let chunk: usize = 0; chunk < openChunks; chunk++) {
    const lane = openLane(chunk);
    const same = i8x16.eq(v128.load(team + lane), v128.load(other + lane));
    const low = v128.and(v128.load(amounts + (lane << 1)), i16x8.extend_low_i8x16_s(same));
    const high = v128.and(v128.load(amounts + (lane << 1), 16), i16x8.extend_high_i8x16_s(same));
    inline.always(addToKey(key + (lane << 1), low, high));
  }
}

/** Goals for and against with 0/0 turned into 1/1, whose average it counts as. */
function evenIfGoalless(goals: v128, others: v128): v128 {
  return i16x8.sub(goals, i16x8.eq(v128.or(goals, others), i16x8.splat(0)));
}

/** key = the number of teams with a lower goal average. Cross-multiplying is exact, and makes x/0 infinite. */
export function weighAverages(keys: usize, scored: usize, conceded: usize, teams: usize): void {
  for (let half: usize = 0; half < openChunks << 1; half++) {
    const first = (openLane(half >> 1) << 1) + ((half & 1) << 4);
    const end = first + teams * KEY_STRIDE;
    for (let own = first; own < end; own += KEY_STRIDE) {
      const ownFor = evenIfGoalless(v128.load(scored + own), v128.load(conceded + own));
      const ownAgainst = evenIfGoalless(v128.load(conceded + own), v128.load(scored + own));
      let beaten = i16x8.splat(0);
      for (let other = first; other < end; other += KEY_STRIDE) {
        const otherFor = evenIfGoalless(v128.load(scored + other), v128.load(conceded + other));
        const otherAgainst = evenIfGoalless(v128.load(conceded + other), v128.load(scored + other));
        const low = i32x4.gt_u(
          i32x4.extmul_low_i16x8_u(ownFor, otherAgainst),
          i32x4.extmul_low_i16x8_u(otherFor, ownAgainst),
        );
        const high = i32x4.gt_u(
          i32x4.extmul_high_i16x8_u(ownFor, otherAgainst),
          i32x4.extmul_high_i16x8_u(otherFor, ownAgainst),
        );
        beaten = i16x8.sub(beaten, i16x8.narrow_i32x4_s(low, high));
      }
      v128.store(keys + own, beaten);
    }
  }
}
