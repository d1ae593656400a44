// Four xoshiro128++ generators (Blackman and Vigna, 2018), one in each 32-bit lane of a vector.

/** Four vectors: vector `w` holds state word `w` of each generator. The driver writes it before each block. */
export const GENERATOR: usize = memory.data(64, 16);

function rotateLeft(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

/** Fills `bytes` at `out` with random bits, rounding up to whole vectors. */
export function drawWords(out: usize, bytes: usize): void {
  let s0 = v128.load(GENERATOR);
  let s1 = v128.load(GENERATOR, 16);
  let s2 = v128.load(GENERATOR, 32);
  let s3 = v128.load(GENERATOR, 48);
  for (const end = out + bytes; out < end; out += 16) {
    v128.store(out, i32x4.add(inline.always(rotateLeft(i32x4.add(s0, s3), 7)), s0));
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
