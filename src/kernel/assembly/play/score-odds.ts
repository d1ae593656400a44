// One distribution of scores, from which each structure of `sample.ts` and `known-pairing.ts` takes its share and leaves
// the rest. It is filled again for each pairing. A cup has thousands, and a short run would end before V8 had made this quick
// as JavaScript.
import { ESCAPE, goalChance } from './sample';

const MOST_SCORES = 256 * 256;
const WORD_VALUES: f64 = 4294967296.0;

/** Five more thresholds cost about as much as sending this many of a byte's values to the lookup. */
const WORTH_FIVE_THRESHOLDS: usize = 8;

/** For each score: first goals + second goals * 256, its chance, and how many of a byte's values it has just been given. */
const SCORES: usize = memory.data(2 * MOST_SCORES, 64);
const CHANCES: usize = memory.data(8 * MOST_SCORES, 64);
const TAKEN: usize = memory.data(2 * MOST_SCORES, 64);

/** The places of the likeliest scores, in order. */
const LIKELIEST: usize = memory.data(4 * 15, 16);

/** The cells of an alias table that have less than their share of the words, and those that have enough. */
const SHORT: usize = memory.data(2 * MOST_SCORES, 64);
const AMPLE: usize = memory.data(2 * MOST_SCORES, 64);

let length: usize = 0;
let ranked: usize = 0;
let most: u32 = 0;

function scoreAt(at: usize): u32 {
  return load<u16>(at << 1, SCORES);
}

function chanceAt(at: usize): f64 {
  return load<f64>(at << 3, CHANCES);
}

export function clearScores(): void {
  length = most = 0;
}

export function addScore(x: u32, y: u32, chance: f64): void {
  if (!(chance > 0)) return;
  store<u16>(length << 1, x | (y << 8), SCORES);
  store<u16>(length << 1, 0, TAKEN);
  store<f64>(length++ << 3, chance, CHANCES);
  most = max(most, max(x, y));
}

/** Adds every score of the goal odds at this address. */
export function addGoalOdds(odds: usize): void {
  const rows = u32(load<f64>(odds));
  const columns = u32(load<f64>(odds, 8));
  for (let x: u32 = 0; x < rows; x++) {
    for (let y: u32 = 0; y < columns; y++) inline.always(addScore(x, y, inline.always(goalChance(odds, rows, x, y))));
  }
}

/** The most goals of one side in any score added. */
export function mostGoals(): u32 {
  return most;
}

/** How many of a byte's values a score can own. Only scores that fit a lookup's byte own any. */
function wholeValues(at: usize): usize {
  const score = scoreAt(at);
  return score & 0xf0f0 || score === 0x0f0f ? 0 : usize(i32(chanceAt(at) * 256));
}

/** Keeps what is left of each chance once its values are taken, and so many values escape. */
function leave(escapes: usize): void {
  if (escapes === 0) length = 0;
  for (let at: usize = 0; at < length; at++) {
    store<f64>(at << 3, (chanceAt(at) * 256 - f64(load<u16>(at << 1, TAKEN))) / f64(escapes), CHANCES);
    store<u16>(at << 1, 0, TAKEN);
  }
}

/** Returns how many of its values escape. */
export function fillLookup(lookup: usize): usize {
  let cell = lookup;
  for (let at: usize = 0; at < length; at++) {
    const whole = inline.always(wholeValues(at));
    store<u16>(at << 1, whole, TAKEN);
    for (const end = cell + whole; cell < end; cell++) store<u8>(cell, (scoreAt(at) << 4) | (scoreAt(at) >> 8));
  }
  const escapes = lookup + 256 - cell;
  memory.fill(cell, ESCAPE, escapes);
  leave(escapes);
  return escapes;
}

/** Gives the next likeliest score its values, if it can own any, and returns how many. */
function takeLikeliest(): usize {
  let best = length;
  for (let at: usize = 0; at < length; at++) {
    if (load<u16>(at << 1, TAKEN) || !inline.always(wholeValues(at))) continue;
    if (best === length || chanceAt(at) > chanceAt(best)) best = at;
  }
  if (best === length) return 0;
  store<usize>(ranked++ << 2, best, LIKELIEST);
  store<u16>(best << 1, wholeValues(best), TAKEN);
  return wholeValues(best);
}

/** Picks the scores that are worth a threshold, and returns how many thresholds that makes: 0, 5, 10 or 15. */
export function pickLikely(): usize {
  let likely: usize = (ranked = 0);
  for (; likely < 15; likely += 5) {
    let owned: usize = 0;
    for (let score = 0; score < 5; score++) owned += takeLikeliest();
    if (owned < WORTH_FIVE_THRESHOLDS) break;
  }
  for (; ranked > likely; ranked--) store<u16>(load<usize>((ranked - 1) << 2, LIKELIEST) << 1, 0, TAKEN);
  return likely;
}

/** Writes the scores just picked. A place without an owner repeats the threshold before it, and so owns nothing. */
export function fillThresholds(thresholds: usize, likely: usize): void {
  let owned: usize = 0;
  for (let place: usize = 0; place < likely; place++) {
    if (place < ranked) {
      const owner = load<usize>(place << 2, LIKELIEST);
      store<u8>(thresholds + place, scoreAt(owner));
      store<u8>(thresholds + place, scoreAt(owner) >> 8, 16);
      owned += wholeValues(owner);
    }
    // Signed bytes start at -128.
    v128.store(thresholds + (place << 4), i8x16.splat(i8(owned - 129)), 32);
  }
  leave(256 - owned);
}

/** Turns the chances into whole numbers of the 2^32 words, drops the scores that get none, and returns how many remain. */
export function shareWords(): usize {
  let total: f64 = 0;
  for (let at: usize = 0; at < length; at++) total += chanceAt(at);
  let kept: usize = 0;
  let sum: f64 = 0;
  let given: f64 = 0;
  for (let at: usize = 0; at < length; at++) {
    const words = floor(((sum += chanceAt(at)) / total) * WORD_VALUES + 0.5) - given;
    if (!(words > 0)) continue;
    given += words;
    store<u16>(kept << 1, scoreAt(at), SCORES);
    store<f64>(kept++ << 3, words, CHANCES);
  }
  return (length = kept);
}

function writeCell(table: usize, cell: usize, limit: f64, alias: usize): void {
  store<u32>(table + (cell << 3), u32(limit));
  store<u32>(table + (cell << 3), scoreAt(cell) | (scoreAt(alias) << 16), 4);
}

/** Walker's method, as in `core/alias.ts`, from the shared words. `cells` is a power of two. */
export function fillAliasTable(table: usize, cells: usize): void {
  const share = WORD_VALUES / f64(cells);
  memory.fill(SCORES + (length << 1), 0, (cells - length) << 1);
  memory.fill(CHANCES + (length << 3), 0, (cells - length) << 3);
  let short: usize = 0;
  let ample: usize = 0;
  for (let cell: usize = 0; cell < cells; cell++) {
    if (chanceAt(cell) < share) store<u16>(short++ << 1, cell, SHORT);
    else store<u16>(ample++ << 1, cell, AMPLE);
  }
  while (short > 0 && ample > 0) {
    short--;
    const cell = usize(load<u16>(short << 1, SHORT));
    const alias = usize(load<u16>((ample - 1) << 1, AMPLE));
    inline.always(writeCell(table, cell, f64(cell) * share + chanceAt(cell), alias));
    store<f64>(alias << 3, chanceAt(alias) - (share - chanceAt(cell)), CHANCES);
    if (chanceAt(alias) >= share) continue;
    store<u16>(short++ << 1, alias, SHORT);
    ample--;
  }
  while (ample > 0) {
    ample--;
    const cell = usize(load<u16>(ample << 1, AMPLE));
    writeCell(table, cell, f64(cell) * share, cell);
  }
}
