import * as at from '../fast/layout';

/** 1 in a lane that counts and 0 in one that does not, so that counting needs no branch. */
let weight: u64 = 0;
let lane = 0;

export function enterLane(number: i32, counted: i32): void {
  lane = number;
  weight = u64(number < counted);
}

/** Every counter has 64 bits. */
export function add(counter: i32, amount: i32): void {
  store<u64>(counter, load<u64>(counter) + weight * u64(u32(amount)));
}

export function count(counter: i32): void {
  store<u64>(counter, load<u64>(counter) + weight);
}

function playerIn(side: i32, shirt: i32): i32 {
  return load<i32>(side, at.FIRST_PLAYER) + load<u8>(side + shirt, at.PITCH);
}

export function countPlayer(side: i32, shirt: i32, stat: i32, amount: i32 = 1): void {
  inline.always(
    add(load<i32>(at.PLAYER_TALLY) + inline.always(playerIn(side, shirt)) * at.PLAYER_BYTES + stat, amount),
  );
}

export function countRunGoal(side: i32, shirt: i32): void {
  const goals = load<i32>(at.RUN_GOALS) + 2 * (inline.always(playerIn(side, shirt)) * at.LANES + lane);
  store<u16>(goals, load<u16>(goals) + u16(weight));
}

/** `counts` is a sum of outcomes' counts: 16 bits each of shots, corners and penalties. */
export function countPlay(counts: u64): void {
  inline.always(add(at.SHOTS, i32(counts) & 0xffff));
  inline.always(add(at.CORNERS, i32(counts >> 16) & 0xffff));
  inline.always(add(at.PENALTIES, i32(counts >> 32)));
}
