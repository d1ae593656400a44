// Key columns for `rank.ts`, in open chunks only. Sums wrap at 16 bits: the driver picks weights and starting values
// so that a finished key fits, and so packs several criteria into one key as the digits of a number.

import { KEY_STRIDE } from './layout';
import { openChunks, openLane } from './rank';

function times(counts: v128, weight: v128, sum: v128): v128 {
  return i16x8.add(sum, i16x8.mul(counts, weight));
}

/**
 * key = start + win * wins + loss * losses + scored * goals for + conceded * goals against.
 * `matches` to `end` lists one team's matches, as three addresses each: its goals, the opponent's, and the opponent's
 * rank when the mini-table was formed, which only `weighMiniTable` reads.
 */
export function weighRecord(
  key: usize,
  matches: usize,
  end: usize,
  start: i16,
  win: i16,
  loss: i16,
  scored: i16,
  conceded: i16,
): void {
  inline.always(weigh(key, matches, end, start, win, loss, scored, conceded, 0, 0));
}

/** The same over the matches against teams whose rank equals `ownRank`, plus `played` for each of them. */
export function weighMiniTable(
  key: usize,
  matches: usize,
  end: usize,
  start: i16,
  win: i16,
  loss: i16,
  scored: i16,
  conceded: i16,
  played: i16,
  ownRank: usize,
): void {
  inline.always(weigh(key, matches, end, start, win, loss, scored, conceded, played, ownRank));
}

function weigh(
  key: usize,
  matches: usize,
  end: usize,
  start: i16,
  win: i16,
  loss: i16,
  scored: i16,
  conceded: i16,
  played: i16,
  ownRank: usize,
): void {
  const starts = i16x8.splat(start);
  const perWin = i16x8.splat(win);
  const perLoss = i16x8.splat(loss);
  const perScored = i16x8.splat(scored);
  const perConceded = i16x8.splat(conceded);
  const perMatch = i16x8.splat(played);
  for (let half: usize = 0, halves = openChunks << 1; half < halves; half++) {
    const lane = openLane(half >> 1) + ((half & 1) << 3);
    let sum = starts;
    for (let match = matches; match < end; match += 12) {
      const own = v128.load8x8_u(load<usize>(match) + lane);
      const other = v128.load8x8_u(load<usize>(match, 4) + lane);
      let worth = v128.or(v128.and(i16x8.gt_s(own, other), perWin), v128.and(i16x8.gt_s(other, own), perLoss));
      worth = times(own, perScored, times(other, perConceded, worth));
      if (ownRank !== 0) {
        const level = i16x8.eq(v128.load8x8_u(load<usize>(match, 8) + lane), v128.load8x8_u(ownRank + lane));
        worth = v128.and(i16x8.add(worth, perMatch), level);
      }
      sum = i16x8.add(sum, worth);
    }
    v128.store(key + (lane << 1), sum);
  }
}

function addToKey(key: usize, low: v128, high: v128): void {
  v128.store(key, i16x8.add(v128.load(key), low));
  v128.store(key, i16x8.add(v128.load(key, 16), high), 16);
}

/** key += weight * values[team]. `values` has a byte for each of `teams`, padded to a multiple of 16. */
export function addTeamValue(key: usize, team: usize, values: usize, teams: usize, weight: i16): void {
  const weights = i16x8.splat(weight);
  for (let chunk: usize = 0; chunk < openChunks; chunk++) {
    const lane = openLane(chunk);
    let index = v128.load(team + lane);
    let value = i8x16.splat(0);
    // A swizzle gives 0 for an index outside 0 to 15, so each team takes its value from exactly one vector.
    for (let from: usize = 0; from < teams; from += 16) {
      value = v128.or(value, i8x16.swizzle(v128.load(values + from), index));
      index = i8x16.sub(index, i8x16.splat(16));
    }
    const low = i16x8.mul(i16x8.extend_low_i8x16_u(value), weights);
    inline.always(addToKey(key + (lane << 1), low, i16x8.mul(i16x8.extend_high_i8x16_u(value), weights)));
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
