import { log } from './maths.js';
import { blockState } from './stream.js';

/** The plain engine's only source of chance. A test can feed it a list of rolls. */
export interface Dice {
  /** 1 to `sides` inclusive, each equally likely. */
  roll(sides: number): number;
  /** At least 0 and under 1. */
  fraction(): number;
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** xoshiro128++ (Blackman and Vigna, 2018): unsigned 32-bit words from four words of state. */
export function xoshiro128(state: ArrayLike<number>): () => number {
  const s = Int32Array.from(state);
  return () => {
    const word = (rotateLeft((s[0]! + s[3]!) | 0, 7) + s[0]!) >>> 0;
    const shifted = s[1]! << 9;
    s[2]! ^= s[0]!;
    s[3]! ^= s[1]!;
    s[1]! ^= s[2]!;
    s[0]! ^= s[3]!;
    s[2]! ^= shifted;
    s[3] = rotateLeft(s[3]!, 11);
    return word;
  };
}

/** Dice that depend only on the seed and `sequence`, so that one seed can give many unrelated sets. */
export function seededDice(seed: bigint, sequence = 0): Dice {
  const state = new DataView(blockState(seed, sequence).buffer);
  const next = xoshiro128([0, 4, 8, 12].map((offset) => state.getUint32(offset, true)));
  return {
    roll(sides: number): number {
      for (;;) {
        const word = next();
        const face = word % sides;
        // Words in the last, incomplete run of `sides` would favour the low faces.
        if (word - face <= 0x1_0000_0000 - sides) return face + 1;
      }
    },
    fraction: (): number => ((next() >>> 5) * 0x400_0000 + (next() >>> 6)) / 0x20_0000_0000_0000,
  };
}

/** Marsaglia's polar method, scaled by `sd`. */
export function drawNormal(dice: Dice, sd = 1): number {
  for (;;) {
    const [x, y] = [2 * dice.fraction() - 1, 2 * dice.fraction() - 1];
    const square = x * x + y * y;
    if (square > 0 && square < 1) return sd * x * Math.sqrt((-2 * log(square)) / square);
  }
}
