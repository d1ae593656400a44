// Four xoshiro128++ generators (Blackman and Vigna, 2018), one in each 32-bit lane of a vector.

/** Four vectors: vector `w` holds state word `w` of each generator. The driver writes it before each block. */
export const GENERATOR: usize = memory.data(64, 16);

const SPARE_BYTES: usize = 256;
const SPARE: usize = memory.data(i32(SPARE_BYTES), 16);
let spareLeft: usize = 0;

function rotateLeft(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

/** Forgets words drawn ahead, so that a block depends on its own state alone. */
export function restartDice(): void {
  spareLeft = 0;
}

/** Fills `bytes` (a multiple of 16) at `out` with random words, each ANDed with `keep`. */
export function drawWords(out: usize, bytes: usize, keep: i32): void {
  const kept = i32x4.splat(keep);
  let s0 = v128.load(GENERATOR);
  let s1 = v128.load(GENERATOR, 16);
  let s2 = v128.load(GENERATOR, 32);
  let s3 = v128.load(GENERATOR, 48);
  for (const end = out + bytes; out < end; out += 16) {
    v128.store(out, v128.and(i32x4.add(inline.always(rotateLeft(i32x4.add(s0, s3), 7)), s0), kept));
    const shifted = i32x4.shl(s1, 9);
    s2 = v128.xor(s2, s0);
    s3 = v128.xor(s3, s1);
    s1 = v128.xor(s1, s2);
    s0 = v128.xor(s0, s3);
    s2 = v128.xor(s2, shifted);
    s3 = inline.always(rotateLeft(s3, 11));
  }
  v128.store(GENERATOR, s0);
  v128.store(GENERATOR, s1, 16);
  v128.store(GENERATOR, s2, 32);
  v128.store(GENERATOR, s3, 48);
}

/** 0 to 2^31 - 1, for the few lanes that need a draw of their own. */
export function draw31(): i32 {
  if (spareLeft === 0) {
    drawWords(SPARE, SPARE_BYTES, i32.MAX_VALUE);
    spareLeft = SPARE_BYTES;
  }
  spareLeft -= 4;
  return load<i32>(spareLeft, SPARE);
}
