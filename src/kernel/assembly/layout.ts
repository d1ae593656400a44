// A block is LANES runs side by side. A column holds one value for each lane:
//
//   byte column   a team, a number of goals, a rank, or a mask (0xff where true, else 0)
//   key column    16 bits, compared as signed numbers; more is better
//
// The driver lays out every column, table and counter above HEAP, and passes their addresses to the primitives.
// Below HEAP is only the scratch space that the primitives declare with `memory.data`.

export const LANES: usize = 1024;

/** The lanes of a byte column that one vector holds. */
export const CHUNK: usize = 16;

/** From one column of a set to the next. The spare cache line keeps a lane's columns out of one cache set. */
export const BYTE_STRIDE: usize = LANES + 64;
export const KEY_STRIDE: usize = 2 * LANES + 64;

export const HEAP: usize = __heap_base;

/** Bit `i` is set where lane `i` of the 64 at `mask` is. */
export function maskBits(mask: usize): u64 {
  const low = u32(i8x16.bitmask(v128.load(mask)) | (i8x16.bitmask(v128.load(mask, 16)) << 16));
  const high = u32(i8x16.bitmask(v128.load(mask, 32)) | (i8x16.bitmask(v128.load(mask, 48)) << 16));
  return u64(low) | (u64(high) << 32);
}

/** Where `listLanes` leaves its answer: 16-bit lane numbers, ascending. */
const LISTED: usize = memory.data(2 * i32(LANES), 64);

/** Lists the lanes of a mask for `listedLane`, and returns how many there are. */
export function listLanes(mask: usize): usize {
  let count: usize = 0;
  for (let base: usize = 0; base < LANES; base += 64) {
    for (let bits = inline.always(maskBits(mask + base)); bits !== 0; bits &= bits - 1) {
      store<u16>(count++ << 1, base + usize(ctz(bits)), LISTED);
    }
  }
  return count;
}

export function listedLane(index: usize): usize {
  return load<u16>(index << 1, LISTED);
}
