import { expect, test } from 'vitest';
import { exp, log } from '../../src/core/maths.js';

// Outside truth: the nearest doubles to e, 1/e, e², ln 2 and ln 10.
test('exp and log give the known constants', () => {
  expect([exp(0), exp(1), exp(-1), exp(2)]).toEqual([1, Math.E, 0.36787944117144233, 7.38905609893065]);
  expect([log(1), log(2), log(10)]).toEqual([0, Math.LN2, Math.LN10]);
});
