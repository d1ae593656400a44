import { fillWithWords } from '../../../core/assembly/xoshiro';
import * as at from '../fast/layout';

/** The next unused word. */
let cursor: i32 = at.WORDS_END;

/** MurmurHash3's finaliser, a bijection, on each of four words. */
function scramble(words: v128): v128 {
  let mixed = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 16)), i32x4.splat(0x85ebca6b));
  mixed = i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(mixed, i32x4.shr_u(mixed, 16));
}

/**
 * Starts four generators from a lane's four words, as SplitMix would: each word of state is a scrambled multiple of
 * the golden ratio away from a word of seed. Each `phase` of a match (normal time, extra time, shoot-out) has its own.
 */
export function seed(lane: i32, phase: i32): void {
  const golden = i32x4.splat(0x9e3779b9);
  for (let word = 0; word < 4; word++) {
    const steps = i32x4.add(i32x4(1, 2, 3, 4), i32x4.splat(16 * phase + 4 * word));
    const start = i32x4.add(v128.load32_splat(16 * lane + 4 * word, at.SEEDS), i32x4.mul(steps, golden));
    v128.store(16 * word, scramble(start), at.GENERATOR);
  }
  cursor = at.WORDS_END;
}

/** Words left over are dropped unseen, which biases nothing. */
export function refill(): void {
  inline.always(fillWithWords(at.GENERATOR, at.WORDS, at.WORDS_END));
  cursor = at.WORDS;
}

/** The address of `count` fresh words. */
export function take(count: i32): i32 {
  if (cursor > at.WORDS_END - 4 * count) refill();
  cursor += 4 * count;
  return cursor - 4 * count;
}

/** Hands back the words last taken from this address on, which nobody has looked at. */
export function giveBack(words: i32): void {
  cursor = words;
}

/** 0 to `sides - 1`, each within 2^-32 of its share. */
export function face(word: u32, sides: i32): i32 {
  return i32((u64(word) * u64(u32(sides))) >> 32);
}

/** One alias draw. The top bits of the word pick the column. */
export function drawOutcome(table: i32, shift: u32, word: u32): u64 {
  const column = table + i32(word >> shift) * at.OUTCOME_COLUMN_BYTES;
  return load<u64>(column + (i32(word >= load<u32>(column, 8)) << 3), 16);
}

export function drawShirt(table: i32, word: u32): i32 {
  const column = word >> 28;
  const entry = load<u32>(table + (column << 2));
  return select<i32>(column, entry & 15, ((word << 4) | 15) < entry);
}
