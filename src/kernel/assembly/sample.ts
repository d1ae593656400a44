// Scores from exact distributions, in steps. One random byte settles most lanes: a likely score owns as many of
// its 256 values as its probability fills. The other values escape to what is left of every score, which an alias
// table holds exactly, for a 32-bit draw. `score-charts.ts` builds the three structures:
//
//   chart        256 bytes, each a score as first goals * 16 + second goals, or ESCAPE
//   thresholds   a vector of the first side's goals in up to 15 likely scores, a vector of the second's, and then for
//                each score a splat of the last signed byte value that it owns. Later values escape.
//   alias table  2^bits cells of 8 bytes: a 32-bit limit, the score below it, and the score from it upward, each
//                first goals + second goals * 256. A draw's top bits pick the cell. The table is named by its address,
//                a multiple of 32, plus 32 - bits.

import { bump, countedLanes, sumBytes } from './count';
import { listedLane, listLanes, pairAt, relist, storeAddresses } from './lanes';
import { CHUNK, held, LANES } from './layout';
import { drawWords } from './random';
import { countSomeScores, scoreCounter } from './scorebook';

const ESCAPE: i8 = -1;

const DRAWS: usize = memory.data(4 * i32(LANES), 64);
const CELLS: usize = memory.data(4 * i32(LANES), 64);
const CODES: usize = memory.data(i32(LANES), 64);

/** How many lanes lie past each threshold, after one entry for all lanes. */
const PAST: usize = memory.data(4 * 16, 16);

/** Lists the lanes of `mask` and draws a word for each. */
function drawFor(mask: usize): usize {
  const count = listLanes(mask);
  drawWords(DRAWS, count << 2);
  return count;
}

/** Writes the score that listed lane `index` draws from an alias table, and returns it. */
function drawScore(table: usize, index: usize, firstGoals: usize, secondGoals: usize): u32 {
  const draw = load<u32>(index << 2, DRAWS);
  const cell = (table & ~31) + ((draw >> u32(table)) << 3);
  const score = u32(load<u16>(cell + (usize(draw >= load<u32>(cell)) << 1), 4));
  store<u8>(firstGoals + listedLane(index), score);
  store<u8>(secondGoals + listedLane(index), score >> 8);
  return score;
}

/** Adds to CODES the number of five thresholds that each lane's byte is past, and notes each one's count at `past`. */
function passFive(thresholds: usize, past: usize): void {
  const t0 = v128.load(thresholds);
  const t1 = v128.load(thresholds, 16);
  const t2 = v128.load(thresholds, 32);
  const t3 = v128.load(thresholds, 48);
  const t4 = v128.load(thresholds, 64);
  let n0 = i8x16.splat(0);
  let n1 = n0;
  let n2 = n0;
  let n3 = n0;
  let n4 = n0;
  let lane: usize = 0;
  do {
    const draws = v128.load(lane, DRAWS);
    const m0 = i8x16.gt_s(draws, t0);
    const m1 = i8x16.gt_s(draws, t1);
    const m2 = i8x16.gt_s(draws, t2);
    const m3 = i8x16.gt_s(draws, t3);
    const m4 = i8x16.gt_s(draws, t4);
    n0 = i8x16.sub(n0, m0);
    n1 = i8x16.sub(n1, m1);
    n2 = i8x16.sub(n2, m2);
    n3 = i8x16.sub(n3, m3);
    n4 = i8x16.sub(n4, m4);
    const passed = i8x16.add(i8x16.add(i8x16.add(i8x16.add(m0, m1), m2), m3), m4);
    v128.store(lane, i8x16.sub(v128.load(lane, CODES), passed), CODES);
  } while ((lane += CHUNK) < LANES);
  store<i32>(past, inline.always(sumBytes(n0)));
  store<i32>(past, inline.always(sumBytes(n1)), 4);
  store<i32>(past, inline.always(sumBytes(n2)), 8);
  store<i32>(past, inline.always(sumBytes(n3)), 12);
  store<i32>(past, inline.always(sumBytes(n4)), 16);
}

/**
 * 90 minutes of a pairing that is the same in every lane, from `likely` thresholds (0, 5, 10 or 15). The comparisons
 * that sample the scores also count them, so it tallies too, into the pairing's `counters`, as `countSomeScores` does.
 */
export function playKnownPairing(
  thresholds: usize,
  likely: usize,
  table: usize,
  firstGoals: usize,
  secondGoals: usize,
  counters: usize,
  everyLane: usize,
): bool {
  drawWords(DRAWS, LANES);
  memory.fill(CODES, 0, LANES);
  store<i32>(PAST, i32(LANES));
  for (let score: usize = 0; score < likely; score += 5) {
    passFive(thresholds + 32 + (score << 4), PAST + 4 + (score << 2));
  }
  const firsts = v128.load(thresholds);
  const seconds = v128.load(thresholds, 16);
  const escape = held(i8x16.splat(i8(likely)));
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const scores = v128.load(lane, CODES);
    v128.store(firstGoals + lane, i8x16.swizzle(firsts, scores));
    v128.store(secondGoals + lane, i8x16.swizzle(seconds, scores));
    v128.store(lane, i8x16.eq(scores, escape), CODES);
  }

  const escaped = drawFor(CODES);
  if (countedLanes < LANES) {
    for (let index: usize = 0; index < escaped; index++) drawScore(table, index, firstGoals, secondGoals);
    // With no teams across, any column of zeros names pair 0.
    memory.fill(CODES, 0, LANES);
    return countSomeScores(counters, 0, CODES, CODES, firstGoals, secondGoals, everyLane);
  }
  for (let score: usize = 0; score < likely; score++) {
    const counter = scoreCounter(counters, load<u8>(thresholds + score), load<u8>(thresholds + score, 16));
    bump(counter, load<i32>(score << 2, PAST) - load<i32>(score << 2, PAST + 4));
  }
  let leftOut = false;
  for (let index: usize = 0; index < escaped; index++) {
    const score = inline.always(drawScore(table, index, firstGoals, secondGoals));
    if (score & 0xf0f0) leftOut = true;
    else bump(inline.always(scoreCounter(counters, score & 15, score >> 8)));
  }
  return leftOut;
}

function lookUpFour(lane: usize): void {
  const at = lane << 2;
  store<u8>(lane, load<u8>(load<usize>(at, CELLS)), CODES);
  store<u8>(lane, load<u8>(load<usize>(at, CELLS + 4)), CODES + 1);
  store<u8>(lane, load<u8>(load<usize>(at, CELLS + 8)), CODES + 2);
  store<u8>(lane, load<u8>(load<usize>(at, CELLS + 12)), CODES + 3);
}

/**
 * 90 minutes of pairings that vary by lane, through `charts`, then `nextCharts`, then the list of alias `tables`, each by
 * `pairAt`. The second charts are far smaller than the tables, so most escapes stay in the cache.
 */
export function sampleAnyPairing(
  charts: usize,
  nextCharts: usize,
  tables: usize,
  teams: usize,
  first: usize,
  second: usize,
  firstGoals: usize,
  secondGoals: usize,
): void {
  drawWords(DRAWS, LANES);
  // Pairs run to 65,535, so they are lowered by 32,768 to be signed, and the base makes that up.
  const base = held(i32x4.splat(i32(charts + 32768 * 256)));
  const sizes = held(i32x4.splat(256 | (1 << 16)));
  const across = held(i16x8.splat(i16(teams)));
  const lowered = held(i16x8.splat(i16.MIN_VALUE));
  for (let lane: usize = 0; lane < LANES; lane += 8) {
    const row = v128.xor(i16x8.mul(v128.load8x8_u(first + lane), across), lowered);
    const pairs = i16x8.add(row, v128.load8x8_u(second + lane));
    inline.always(storeAddresses(CELLS + (lane << 2), base, sizes, pairs, v128.load8x8_u(lane, DRAWS)));
  }
  for (let lane: usize = 0; lane < LANES; lane += 4) inline.always(lookUpFour(lane));
  const nibble = held(i8x16.splat(15));
  const escape = held(i8x16.splat(ESCAPE));
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const codes = v128.load(lane, CODES);
    v128.store(firstGoals + lane, v128.and(i16x8.shr_u(codes, 4), nibble));
    v128.store(secondGoals + lane, v128.and(codes, nibble));
    v128.store(lane, i8x16.eq(codes, escape), CODES);
  }
  sampleSomeLanes(nextCharts, tables, teams, first, second, CODES, firstGoals, secondGoals);
}

/** A score for each active lane, from its chart and then its alias table. Other lanes keep what they hold. */
export function sampleSomeLanes(
  charts: usize,
  tables: usize,
  teams: usize,
  first: usize,
  second: usize,
  active: usize,
  firstGoals: usize,
  secondGoals: usize,
): void {
  const count = listLanes(active);
  drawWords(DRAWS, count);
  let escaped: usize = 0;
  for (let index: usize = 0; index < count; index++) {
    const lane = listedLane(index);
    const code = load<u8>(charts + (inline.always(pairAt(first, second, teams, lane)) << 8) + load<u8>(index, DRAWS));
    store<u8>(firstGoals + lane, code >> 4);
    store<u8>(secondGoals + lane, code & 15);
    store<u8>(index, code, CODES);
  }
  // A loop of its own, so that no store above waits to learn its address from a chart.
  for (let index: usize = 0; index < count; index++) {
    inline.always(relist(escaped, index));
    escaped += usize(load<i8>(index, CODES) === ESCAPE);
  }
  drawWords(DRAWS, escaped << 2);
  for (let index: usize = 0; index < escaped; index++) {
    const table = load<usize>(tables + (inline.always(pairAt(first, second, teams, listedLane(index))) << 2));
    inline.always(drawScore(table, index, firstGoals, secondGoals));
  }
}

/** In each active lane, sets `firstWins` to 1 if a 31-bit draw is under the pairing's limit, and otherwise to 0. */
export function sampleShootOuts(
  limits: usize,
  teams: usize,
  first: usize,
  second: usize,
  active: usize,
  firstWins: usize,
): void {
  for (let index: usize = 0, count = drawFor(active); index < count; index++) {
    const lane = listedLane(index);
    const limit = load<u32>(limits + (inline.always(pairAt(first, second, teams, lane)) << 2));
    store<u8>(firstWins + lane, u8(load<u32>(index << 2, DRAWS) >> 1 < limit));
  }
}
