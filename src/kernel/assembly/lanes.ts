// From columns to lists, for the loops that must go lane by lane.

import { CHUNK, held, LANES } from './layout';

/** 16-bit lane numbers, ascending, with room for the eight that are written ahead. */
const LISTED: usize = memory.data(2 * (i32(LANES) + 8), 64);

/** Bit `i` is set where lane `i` of the 64 at `mask` is. */
function maskBits(mask: usize): u64 {
  const low = u32(i8x16.bitmask(v128.load(mask)) | (i8x16.bitmask(v128.load(mask, 16)) << 16));
  const high = u32(i8x16.bitmask(v128.load(mask, 32)) | (i8x16.bitmask(v128.load(mask, 48)) << 16));
  return u64(low) | (u64(high) << 32);
}

/** Lists the two lowest bits at `out`, and returns the rest. */
function listTwo(bits: u64, base: usize, out: usize): u64 {
  store<u16>(out, base + usize(ctz(bits)), LISTED);
  bits &= bits - 1;
  store<u16>(out, base + usize(ctz(bits)), LISTED + 2);
  return bits & (bits - 1);
}

/** Lists the lanes of a mask for `listedLane`, and returns how many there are. */
export function listLanes(mask: usize): usize {
  let count: usize = 0;
  for (let base: usize = 0; base < LANES; base += 64) {
    let bits = inline.always(maskBits(mask + base));
    let out = count << 1;
    count += usize(popcnt(bits));
    // Eight at a time, wanted or not: a sparse mask then takes one turn, and the branch is predictable.
    do {
      bits = inline.always(listTwo(bits, base, out));
      bits = inline.always(listTwo(bits, base, out + 4));
      bits = inline.always(listTwo(bits, base, out + 8));
      bits = inline.always(listTwo(bits, base, out + 12));
      out += 16;
    } while (bits !== 0);
  }
  return count;
}

export function listedLane(index: usize): usize {
  return load<u16>(index << 1, LISTED);
}

/** Eight addresses, from eight pairs and eight bytes that each fill the top of a 16-bit lane. */
function storeCells(out: usize, base: v128, scale: i32, pairs: v128, bytes: v128): void {
  const low = i16x8.shuffle(bytes, pairs, 0, 8, 1, 9, 2, 10, 3, 11);
  const high = i16x8.shuffle(bytes, pairs, 4, 12, 5, 13, 6, 14, 7, 15);
  v128.store(out, i32x4.add(i32x4.shr_u(low, 8 - scale), base));
  v128.store(out, i32x4.add(i32x4.shr_u(high, 8 - scale), base), 16);
}

/** For each lane, the address `array + ((first * teams + second) * 256 + byte) * 2^scale`. */
export function locateCells(
  out: usize,
  array: usize,
  scale: i32,
  teams: usize,
  first: usize,
  second: usize,
  bytes: usize,
): void {
  const base = held(i32x4.splat(i32(array)));
  const across = held(i16x8.splat(i16(teams)));
  const zero = held(i8x16.splat(0));
  let lane: usize = 0;
  do {
    const column = v128.load(bytes + lane);
    const low = i16x8.add(i16x8.mul(v128.load8x8_u(first + lane), across), v128.load8x8_u(second + lane));
    const high = i16x8.add(i16x8.mul(v128.load8x8_u(first + lane, 8), across), v128.load8x8_u(second + lane, 8));
    const lowBytes = i8x16.shuffle(zero, column, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const highBytes = i8x16.shuffle(zero, column, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    inline.always(storeCells(out + (lane << 2), base, scale, low, lowBytes));
    inline.always(storeCells(out + (lane << 2) + 32, base, scale, high, highBytes));
  } while ((lane += CHUNK) < LANES);
}
