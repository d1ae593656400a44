// Knockout ties. The masks `firstWins` and `level` say, between them, how each lane's tie stands.

import { CHUNK, LANES } from '../layout';

/** One match. In active lanes, sets both masks from the score; in others the first side wins and nothing is level. */
export function compareScores(
  firstGoals: usize,
  secondGoals: usize,
  active: usize,
  firstWins: usize,
  level: usize,
): void {
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const playing = v128.load(active + lane);
    const first = v128.load(firstGoals + lane);
    const second = v128.load(secondGoals + lane);
    v128.store(firstWins + lane, v128.not(v128.and(i8x16.ge_u(second, first), playing)));
    v128.store(level + lane, v128.and(i8x16.eq(first, second), playing));
  }
}

/**
 * Two legs, where "first" is the side at home in the second leg. Away goals split only an equal aggregate.
 * It wins the lanes that are not active.
 */
export function compareAggregates(
  firstAtHome: usize,
  secondAway: usize,
  firstAway: usize,
  secondAtHome: usize,
  awayGoals: bool,
  active: usize,
  firstWins: usize,
  level: usize,
): void {
  const zero = i16x8.splat(0);
  const awayCounts = i16x8.splat(awayGoals ? -1 : 0);
  for (let lane: usize = 0; lane < LANES; lane += 8) {
    const away = i16x8.sub(v128.load8x8_u(firstAway + lane), v128.load8x8_u(secondAway + lane));
    const total = i16x8.add(away, i16x8.sub(v128.load8x8_u(firstAtHome + lane), v128.load8x8_u(secondAtHome + lane)));
    const played = v128.bitselect(v128.and(away, awayCounts), total, i16x8.eq(total, zero));
    const lead = v128.bitselect(played, i16x8.splat(1), v128.load8x8_s(active + lane));
    const masks = i8x16.narrow_i16x8_s(i16x8.gt_s(lead, zero), i16x8.eq(lead, zero));
    v128.store64_lane(firstWins + lane, masks, 0);
    v128.store64_lane(level + lane, masks, 1);
  }
}

/** Sets `firstWins` where `level`, from the lowest bit of `outcomes`: a shoot-out, or a toss of random bytes. */
export function breakLevel(firstWins: usize, level: usize, outcomes: usize): void {
  const one = i8x16.splat(1);
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const won = i8x16.eq(v128.and(v128.load(outcomes + lane), one), one);
    v128.store(firstWins + lane, v128.or(v128.load(firstWins + lane), v128.and(won, v128.load(level + lane))));
  }
}

/** The outputs may be the inputs, as when a play-off swaps two places. */
export function sendOn(first: usize, second: usize, firstWins: usize, winner: usize, loser: usize): void {
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const a = v128.load(first + lane);
    const b = v128.load(second + lane);
    const swap = v128.andnot(v128.xor(a, b), v128.load(firstWins + lane));
    v128.store(winner + lane, v128.xor(a, swap));
    v128.store(loser + lane, v128.xor(b, swap));
  }
}

/** Leaves 0 in the lanes that are not active. */
export function keepActive(column: usize, active: usize): void {
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    v128.store(column + lane, v128.and(v128.load(column + lane), v128.load(active + lane)));
  }
}
