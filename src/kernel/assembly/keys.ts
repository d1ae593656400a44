// Key columns for `rank.ts`, in open chunks only. Sums wrap at 16 bits: the driver picks weights and starting values
// so that a finished key fits, and so packs several criteria into one key as the digits of a number.

import { held, KEY_STRIDE } from './layout';
import { openChunks, openLane } from './rank';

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
 * Adds three of one team's matches to its key:
 *
 *   key += win * wins + loss * losses + scored * goals for + conceded * goals against
 *
 * `trio` has three addresses for each match: the team's goals, the opponent's, and the opponent's rank when the
 * mini-table was formed. A short trio is padded with goalless draws. Each side's three scores add up to at most 255.
 */
export function weighMatches(key: usize, trio: usize, win: i16, loss: i16, scored: i16, conceded: i16): void {
  inline.always(weighTrio(key, trio, win, loss, scored, conceded, 0, 0, false));
}

/** The same for the matches against teams whose rank equals `ownRank`, plus `played` for each of those. */
export function weighMiniTable(
  key: usize,
  trio: usize,
  win: i16,
  loss: i16,
  scored: i16,
  conceded: i16,
  played: i16,
  ownRank: usize,
): void {
  inline.always(weighTrio(key, trio, win, loss, scored, conceded, played, ownRank, true));
}

function weighTrio(
  key: usize,
  trio: usize,
  win: i16,
  loss: i16,
  scored: i16,
  conceded: i16,
  played: i16,
  ownRank: usize,
  miniTable: bool,
): void {
  const perWin = held(i16x8.splat(win));
  const perLoss = held(i16x8.splat(loss));
  const perScored = held(i16x8.splat(scored));
  const perConceded = held(i16x8.splat(conceded));
  const perMatch = held(i16x8.splat(played));
  const three = held(i8x16.splat(3));
  const goalsCount = (scored | conceded) !== 0;
  for (let chunk: usize = 0, chunks = openChunks; chunk < chunks; chunk++) {
    const lane = openLane(chunk);
    let low = v128.load(key + (lane << 1));
    let high = v128.load(key + (lane << 1), 16);
    let for0 = v128.load(load<usize>(trio) + lane);
    let against0 = v128.load(load<usize>(trio, 4) + lane);
    let for1 = v128.load(load<usize>(trio, 12) + lane);
    let against1 = v128.load(load<usize>(trio, 16) + lane);
    let for2 = v128.load(load<usize>(trio, 24) + lane);
    let against2 = v128.load(load<usize>(trio, 28) + lane);
    if (miniTable) {
      const rank = v128.load(ownRank + lane);
      const level0 = i8x16.eq(v128.load(load<usize>(trio, 8) + lane), rank);
      const level1 = i8x16.eq(v128.load(load<usize>(trio, 20) + lane), rank);
      const level2 = i8x16.eq(v128.load(load<usize>(trio, 32) + lane), rank);
      for0 = v128.and(for0, level0);
      against0 = v128.and(against0, level0);
      for1 = v128.and(for1, level1);
      against1 = v128.and(against1, level1);
      for2 = v128.and(for2, level2);
      against2 = v128.and(against2, level2);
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
    low = i16x8.add(low, i16x8.add(lowTimes(wins, perWin), lowTimes(losses, perLoss)));
    high = i16x8.add(high, i16x8.add(highTimes(wins, perWin), highTimes(losses, perLoss)));
    if (goalsCount) {
      const goalsFor = sumOf(for0, for1, for2);
      const goalsAgainst = sumOf(against0, against1, against2);
      low = i16x8.add(low, i16x8.add(lowTimes(goalsFor, perScored), lowTimes(goalsAgainst, perConceded)));
      high = i16x8.add(high, i16x8.add(highTimes(goalsFor, perScored), highTimes(goalsAgainst, perConceded)));
    }
    v128.store(key + (lane << 1), low);
    v128.store(key + (lane << 1), high, 16);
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
