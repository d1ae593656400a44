// From columns to lists, for the loops that must go lane by lane.

import { LANES } from './layout';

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

/** Keeps listed lane `index` as the `kept`-th of a shorter list, in the same place. */
export function relist(kept: usize, index: usize): void {
  store<u16>(kept << 1, listedLane(index), LISTED);
}

/** Stores eight addresses, `base + row * rowSize + cell * cellSize`. `sizes` pairs the two; all are signed 16-bit. */
export function storeAddresses(out: usize, base: v128, sizes: v128, rows: v128, cells: v128): void {
  const low = i16x8.shuffle(rows, cells, 0, 8, 1, 9, 2, 10, 3, 11);
  const high = i16x8.shuffle(rows, cells, 4, 12, 5, 13, 6, 14, 7, 15);
  v128.store(out, i32x4.add(i32x4.dot_i16x8_s(low, sizes), base));
  v128.store(out, i32x4.add(i32x4.dot_i16x8_s(high, sizes), base), 16);
}

/** The number of a lane's pairing, by which lookups, alias tables and counters are found. */
export function pairAt(first: usize, second: usize, teams: usize, lane: usize): usize {
  return usize(load<u8>(first + lane)) * teams + usize(load<u8>(second + lane));
}
