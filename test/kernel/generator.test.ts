import { expect, test } from 'vitest';
import { xoshiro128 } from '../../src/core/dice.js';
import { blockState } from '../../src/core/stream.js';
import { Arena } from '../../src/kernel/arena.js';
import { loadPrimitives } from '../../src/kernel/primitives.js';

// Outside truth: the output of the reference xoshiro128plusplus.c from the state 1, 2, 3, 4, as rand_xoshiro records it.
const KNOWN = [
  641, 1573767, 3222811527, 3517856514, 836907274, 4247214768, 3867114732, 1355841295, 495546011, 621204420,
];

/** The kernel's next words from each of its four generators, drawn in two calls. */
function kernelWords(states: number[][], count: number) {
  const kernel = loadPrimitives();
  const arena = new Arena(kernel);
  const out = arena.reserve(16 * count);
  states.forEach((state, lane) =>
    state.forEach((word, at) => (arena.words[kernel.GENERATOR.value / 4 + 4 * at + lane] = word)),
  );
  kernel.drawWords(out, 48);
  kernel.drawWords(out + 48, 16 * count - 48);
  return states.map((_, lane) => Array.from({ length: count }, (_, at) => arena.words[out / 4 + 4 * at + lane]! >>> 0));
}

test('the plain generator gives the known answers', () => {
  const next = xoshiro128([1, 2, 3, 4]);
  expect(KNOWN.map(() => next())).toEqual(KNOWN);
});

test.each([0, 1, 2, 3])('kernel lane %i gives the known answers, whatever its neighbours hold', (lane) => {
  const states = [0, 1, 2, 3].map((other) => (other === lane ? [1, 2, 3, 4] : [other + 5, 99, -7, 2 ** 30]));
  const words = kernelWords(states, KNOWN.length);
  expect(words[lane]).toEqual(KNOWN);
  expect(words).toEqual(states.map(xoshiro128).map((next) => KNOWN.map(() => next())));
});

test('neighbouring seeds and blocks share no state', () => {
  const words = [0n, 1n, 2n, 2n ** 64n - 1n].flatMap((seed) =>
    [0, 1, 2, 2 ** 32].flatMap((block) => [...new BigUint64Array(Uint8Array.from(blockState(seed, block)).buffer)]),
  );
  expect(new Set(words).size).toBe(4 * 4 * 8);
});
