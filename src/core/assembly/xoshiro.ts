// Four xoshiro128++ generators (Blackman and Vigna, 2018), one in each 32-bit lane of a vector.

function rotateLeft(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

/** Fills `out` up to `end` with random bits, in whole vectors. Vector `w` of the four at `state` holds each generator's word `w`. */
export function fillWithWords(state: usize, out: usize, end: usize): void {
  let s0 = v128.load(state);
  let s1 = v128.load(state, 16);
  let s2 = v128.load(state, 32);
  let s3 = v128.load(state, 48);
  for (; out < end; out += 16) {
    v128.store(out, i32x4.add(inline.always(rotateLeft(i32x4.add(s0, s3), 7)), s0));
    const shifted = i32x4.shl(s1, 9);
    s2 = v128.xor(s2, s0);
    s3 = v128.xor(s3, s1);
    s1 = v128.xor(s1, s2);
    s0 = v128.xor(s0, s3);
    s2 = v128.xor(s2, shifted);
    s3 = inline.always(rotateLeft(s3, 11));
  }
  v128.store(state, s0);
  v128.store(state, s1, 16);
  v128.store(state, s2, 32);
  v128.store(state, s3, 48);
}
