// Functions of four 32-bit floats at once, by Taylor series. Each is within a few parts in 10^7.

const NUMBERS: usize = memory.data<f32>(
  [
    // 0 to 11: 1 / k!
    1,
    1,
    1.0 / 2,
    1.0 / 6,
    1.0 / 24,
    1.0 / 120,
    1.0 / 720,
    1.0 / 5040,
    1.0 / 40320,
    1.0 / 362880,
    1.0 / 3628800,
    1.0 / 39916800,
    // 12 to 16: 2 / (2k + 1)
    2,
    2.0 / 3,
    2.0 / 5,
    2.0 / 7,
    2.0 / 9,
    // 17 to 20. Adding the last rounds a float to a whole number, which it leaves in the low bits.
    1.4426950408889634,
    0.6931471805599453,
    0.7071067811865476,
    12582912,
  ],
  16,
);

/** By a load, for the reason given at `held`. */
function number(index: usize): v128 {
  return v128.load32_splat(NUMBERS + (index << 2));
}

export function inverseFactorial(k: usize): v128 {
  return inline.always(number(k));
}

/** One step of Horner's rule. */
function then(sum: v128, x: v128, coefficient: usize): v128 {
  return f32x4.add(f32x4.mul(sum, x), inline.always(number(coefficient)));
}

/** For x within ±80. It is 2^n e^r, with n whole and r within ±ln(2) / 2. */
export function exponential(x: v128): v128 {
  const shifted = f32x4.add(f32x4.mul(x, inline.always(number(17))), inline.always(number(20)));
  const r = f32x4.sub(x, f32x4.mul(f32x4.sub(shifted, inline.always(number(20))), inline.always(number(18))));
  let sum = inline.always(then(inline.always(number(6)), r, 5));
  sum = inline.always(then(inline.always(then(sum, r, 4)), r, 3));
  sum = inline.always(then(inline.always(then(sum, r, 2)), r, 1));
  return i32x4.add(inline.always(then(sum, r, 0)), i32x4.shl(shifted, 23));
}

/** For x above 0. It is n ln(2) + 2 artanh((m - 1) / (m + 1)), where x = 2^n m and m is within a factor √2 of 1. */
export function logarithm(x: v128): v128 {
  const n = i32x4.shr_s(i32x4.sub(x, number(19)), 23);
  const m = i32x4.sub(x, i32x4.shl(n, 23));
  const s = f32x4.div(f32x4.sub(m, number(0)), f32x4.add(m, number(0)));
  const square = f32x4.mul(s, s);
  const sum = then(then(then(then(number(16), square, 15), square, 14), square, 13), square, 12);
  return f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(n), number(18)), f32x4.mul(s, sum));
}

/** For x within ±π / 2. */
export function sine(x: v128): v128 {
  const step = f32x4.neg(f32x4.mul(x, x));
  return f32x4.mul(x, then(then(then(then(then(number(11), step, 9), step, 7), step, 5), step, 3), step, 1));
}
