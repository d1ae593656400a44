// Questions about whole runs. A condition is a mask, a number is a column of 32-bit integers, and a bit set is a mask
// packed into LANES bits, without the lanes that are not counted. A `list` holds addresses, and runs up to `end`.

import { countedLanes } from './count';
import { CHUNK, LANES } from './layout';

export const NUMBER_BYTES: usize = 4 * LANES;
export const BIT_SET_BYTES: usize = LANES / 8;

/** out = any of the listed team columns holds the same team as `team`. */
export function holdsTeam(out: usize, list: usize, end: usize, team: usize): void {
  memory.fill(out, 0, LANES);
  for (; list < end; list += 4) {
    const column = load<usize>(list);
    for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
      const same = i8x16.eq(v128.load(column + lane), v128.load(team + lane));
      v128.store(out + lane, v128.or(v128.load(out + lane), same));
    }
  }
}

/**
 * out = any listed match went as asked for `team`, against `opponent` or, if that is 0, anyone. A match is five
 * columns: a side, the other side, their goals, and the mask of lanes in which it was played.
 */
export function anyMatch(
  out: usize,
  list: usize,
  end: usize,
  team: usize,
  opponent: usize,
  win: bool,
  draw: bool,
  loss: bool,
): void {
  const wins = i8x16.splat(win ? -1 : 0);
  const draws = i8x16.splat(draw ? -1 : 0);
  const losses = i8x16.splat(loss ? -1 : 0);
  memory.fill(out, 0, LANES);
  for (; list < end; list += 20) {
    const own = load<usize>(list);
    const other = load<usize>(list, 4);
    const wanted = opponent === 0 ? other : opponent;
    const scored = load<usize>(list, 8);
    const conceded = load<usize>(list, 12);
    const active = load<usize>(list, 16);
    for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
      const x = v128.load(scored + lane);
      const y = v128.load(conceded + lane);
      const decided = v128.bitselect(wins, losses, i8x16.ge_u(x, y));
      const went = v128.and(v128.bitselect(draws, decided, i8x16.eq(x, y)), v128.load(active + lane));
      const met = v128.and(
        i8x16.eq(v128.load(own + lane), v128.load(team + lane)),
        i8x16.eq(v128.load(other + lane), v128.load(wanted + lane)),
      );
      v128.store(out + lane, v128.or(v128.load(out + lane), v128.and(met, went)));
    }
  }
}

/** mask = mask and other, or with `either`, mask or other. */
export function joinMasks(mask: usize, other: usize, either: bool): void {
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const a = v128.load(mask + lane);
    const b = v128.load(other + lane);
    v128.store(mask + lane, either ? v128.or(a, b) : v128.and(a, b));
  }
}

export function invertMask(mask: usize): void {
  for (const end = mask + LANES; mask < end; mask += CHUNK) v128.store(mask, v128.not(v128.load(mask)));
}

function addEight(number: usize, values: v128): void {
  v128.store(number, i32x4.add(v128.load(number), i32x4.extend_low_i16x8_s(values)));
  v128.store(number, i32x4.add(v128.load(number, 16), i32x4.extend_high_i16x8_s(values)), 16);
}

/**
 * number += sign * amounts, in the lanes where a holder is `team`. The list pairs a team column with its amounts, which
 * are a byte column or, if `keys`, a key column.
 */
export function addHeld(number: usize, list: usize, end: usize, team: usize, sign: i16, keys: bool): void {
  const signs = i16x8.splat(sign);
  for (; list < end; list += 8) {
    const holder = load<usize>(list);
    const amounts = load<usize>(list, 4);
    for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
      const same = i8x16.eq(v128.load(holder + lane), v128.load(team + lane));
      if (!v128.any_true(same)) continue;
      const low = keys ? v128.load(amounts + (lane << 1)) : v128.load8x8_u(amounts + lane);
      const high = keys ? v128.load(amounts + (lane << 1), 16) : v128.load8x8_u(amounts + lane, 8);
      const at = number + (lane << 2);
      inline.always(addEight(at, v128.and(i16x8.mul(low, signs), i16x8.extend_low_i8x16_s(same))));
      inline.always(addEight(at + 32, v128.and(i16x8.mul(high, signs), i16x8.extend_high_i8x16_s(same))));
    }
  }
}

function fourWithin(number: usize, least: v128, most: v128): v128 {
  return v128.and(i32x4.ge_s(v128.load(number), least), i32x4.le_s(v128.load(number), most));
}

/** out = least <= number <= most. */
export function numberWithin(out: usize, number: usize, least: i32, most: i32): void {
  const from = i32x4.splat(least);
  const to = i32x4.splat(most);
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const at = number + (lane << 2);
    const low = i16x8.narrow_i32x4_s(
      inline.always(fourWithin(at, from, to)),
      inline.always(fourWithin(at + 16, from, to)),
    );
    const high = i16x8.narrow_i32x4_s(
      inline.always(fourWithin(at + 32, from, to)),
      inline.always(fourWithin(at + 48, from, to)),
    );
    v128.store(out + lane, i8x16.narrow_i16x8_s(low, high));
  }
}

export function packMask(bits: usize, mask: usize): void {
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const counted = countedLanes > lane ? (1 << i32(min(countedLanes - lane, CHUNK))) - 1 : 0;
    store<u16>(bits + (lane >> 3), i8x16.bitmask(v128.load(mask + lane)) & counted);
  }
}

/** counters[row * columns + column] += the lanes in both a row's bit set and a column's. */
export function crossCount(counters: usize, rowSets: usize, rows: usize, columnSets: usize, columns: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < columns; column++, counters += 4) {
      const a = rowSets + row * BIT_SET_BYTES;
      const b = columnSets + column * BIT_SET_BYTES;
      let both: u64 = 0;
      for (let at: usize = 0; at < BIT_SET_BYTES; at += 8) both += popcnt(load<u64>(a + at) & load<u64>(b + at));
      store<i32>(counters, load<i32>(counters) + i32(both));
    }
  }
}
