function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

/**
 * Solves A x = b for a positive definite A that is known only by its diagonal and by `multiply`, which writes A v.
 * Stops when the residual has shrunk to `tolerance` times b's, both scaled by the diagonal.
 */
export function conjugateGradient(
  multiply: (vector: Float64Array, product: Float64Array) => void,
  diagonal: Float64Array,
  b: Float64Array,
  tolerance: number,
): Float64Array {
  const x = new Float64Array(b.length);
  const residual = b.slice();
  const scaled = b.map((value, at) => value / diagonal[at]!);
  const direction = scaled.slice();
  const product = new Float64Array(b.length);
  let size = dot(residual, scaled);
  const enough = size * tolerance * tolerance;
  for (let step = 0; step < 200 && size > enough; step++) {
    multiply(direction, product);
    const length = size / dot(direction, product);
    for (let at = 0; at < x.length; at++) {
      x[at]! += length * direction[at]!;
      residual[at]! -= length * product[at]!;
      scaled[at] = residual[at]! / diagonal[at]!;
    }
    const previous = size;
    size = dot(residual, scaled);
    for (let at = 0; at < x.length; at++) direction[at] = scaled[at]! + (size / previous) * direction[at]!;
  }
  return x;
}
