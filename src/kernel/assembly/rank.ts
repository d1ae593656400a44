// Ranking without sorting. A team's rank is the number of teams known to be ahead of it, so two teams are level
// exactly when their ranks are equal. Each criterion fills a key column for each team, and `splitLevelTeams` applies it.
//
// A chunk is open while any of its lanes has level teams. Everything here and in `keys.ts` visits open chunks only.

import { BYTE_STRIDE, CHUNK, held, KEY_STRIDE, LANES } from './layout';
import { drawWords } from './random';

const OPEN: usize = memory.data(4 * (i32(LANES) / i32(CHUNK)), 64);
const NEW_RANKS: usize = memory.data(256 * i32(CHUNK), 64);

export let openChunks: usize = 0;

/** The first lane of an open chunk. */
export function openLane(chunk: usize): usize {
  return load<usize>(chunk << 2, OPEN);
}

export function openEveryChunk(): void {
  for (openChunks = 0; openChunks < LANES / CHUNK; openChunks++)
    store<usize>(openChunks << 2, openChunks * CHUNK, OPEN);
}

/** Makes everyone level. */
export function startRanking(ranks: usize, teams: usize): void {
  memory.fill(ranks, 0, teams * BYTE_STRIDE);
  openEveryChunk();
}

export function startKey(key: usize, start: i16): void {
  const starts = held(i16x8.splat(start));
  for (let chunk: usize = 0, chunks = openChunks; chunk < chunks; chunk++) {
    v128.store(key + (openLane(chunk) << 1), starts);
    v128.store(key + (openLane(chunk) << 1), starts, 16);
  }
}

/** The mask of lanes where a rival is level on rank and has the greater key. */
function isAhead(rivalRank: usize, rivalKey: usize, rank: v128, low: v128, high: v128): v128 {
  const greater = i8x16.narrow_i16x8_s(i16x8.gt_s(v128.load(rivalKey), low), i16x8.gt_s(v128.load(rivalKey, 16), high));
  return v128.and(greater, i8x16.eq(v128.load(rivalRank), rank));
}

/**
 * Puts each team behind the level teams that have a greater key, and closes the chunks that this settles:
 * those where the ranks add up to 0 + 1 + ... + (teams - 1), which only distinct ranks do. Returns whether any rank changed.
 */
export function splitLevelTeams(ranks: usize, keys: usize, teams: usize): bool {
  // Lanes are summed in pairs, so each sum is compared with twice that total.
  const settled = held(i16x8.splat(i16(teams * (teams - 1))));
  // Rivals are read four at a time. The columns past the last team get the least key, which is ahead of nobody.
  for (let spare = teams; spare & 3; spare++) startKey(keys + spare * KEY_STRIDE, i16.MIN_VALUE);
  let stillOpen: usize = 0;
  let changed = i8x16.splat(0);
  for (let chunk: usize = 0, chunks = openChunks; chunk < chunks; chunk++) {
    const lane = openLane(chunk);
    const firstRank = ranks + lane;
    const firstKey = keys + (lane << 1);
    const end = firstRank + teams * BYTE_STRIDE;
    let out = NEW_RANKS;
    for (let own = firstRank, ownKey = firstKey; own < end; own += BYTE_STRIDE, ownKey += KEY_STRIDE, out += CHUNK) {
      const rank = v128.load(own);
      const low = v128.load(ownKey);
      const high = v128.load(ownKey, 16);
      let after = rank;
      let other = firstRank;
      let otherKey = firstKey;
      do {
        after = i8x16.sub(after, inline.always(isAhead(other, otherKey, rank, low, high)));
        after = i8x16.sub(after, inline.always(isAhead(other + BYTE_STRIDE, otherKey + KEY_STRIDE, rank, low, high)));
        after = i8x16.sub(
          after,
          inline.always(isAhead(other + 2 * BYTE_STRIDE, otherKey + 2 * KEY_STRIDE, rank, low, high)),
        );
        after = i8x16.sub(
          after,
          inline.always(isAhead(other + 3 * BYTE_STRIDE, otherKey + 3 * KEY_STRIDE, rank, low, high)),
        );
        otherKey += 4 * KEY_STRIDE;
      } while ((other += 4 * BYTE_STRIDE) < end);
      v128.store(out, after);
      changed = v128.or(changed, v128.xor(after, rank));
    }
    let sums = i32x4.splat(0);
    for (let own = firstRank, from = NEW_RANKS; own < end; own += BYTE_STRIDE, from += CHUNK) {
      const rank = v128.load(from);
      v128.store(own, rank);
      sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(rank));
    }
    store<usize>(stillOpen << 2, lane, OPEN);
    stillOpen += usize(!i16x8.all_true(i16x8.eq(sums, settled)));
  }
  openChunks = stillOpen;
  return v128.any_true(changed);
}

/** Random keys until nobody is level. Equal keys are drawn again, so every order is exactly as likely. */
export function drawLots(ranks: usize, keys: usize, teams: usize): void {
  while (openChunks > 0) {
    for (let chunk: usize = 0; chunk < openChunks; chunk++) {
      for (let team: usize = 0; team < teams; team++) {
        drawWords(keys + team * KEY_STRIDE + (openLane(chunk) << 1), 2 * CHUNK);
      }
    }
    splitLevelTeams(ranks, keys, teams);
  }
}

/** The rank of the level set that holds place `line + 1`: the greatest rank up to `line`. */
function rankBelow(line: i32, ranks: usize, teams: usize): v128 {
  let greatest = i8x16.splat(0);
  for (let team: usize = 0; team < teams; team++) {
    const rank = v128.load(ranks + team * BYTE_STRIDE);
    greatest = i8x16.max_u(greatest, v128.and(rank, i8x16.le_u(rank, i8x16.splat(i8(line)))));
  }
  return greatest;
}

/** The mask of lanes, open or not, where one set with at least `least` ahead holds places `top` to `line + 1`. */
export function levelAcross(ranks: usize, teams: usize, least: i32, top: i32, line: i32, mask: usize): void {
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const rank = rankBelow(line, ranks + lane, teams);
    const reaches = i8x16.lt_u(rank, i8x16.splat(i8(top)));
    v128.store(mask + lane, v128.and(reaches, i8x16.ge_u(rank, i8x16.splat(i8(least)))));
  }
}

/**
 * Clears the keys of the teams that a criterion does not concern: those with fewer than `least` ahead and,
 * if `line` is not 0, those outside the level set that holds places `line` and `line + 1`.
 */
export function limitKeys(ranks: usize, keys: usize, teams: usize, least: i32, line: i32): void {
  for (let chunk: usize = 0; chunk < openChunks; chunk++) {
    const lane = openLane(chunk);
    const crossing = rankBelow(line, ranks + lane, teams);
    for (let team: usize = 0; team < teams; team++) {
      const rank = v128.load(ranks + team * BYTE_STRIDE + lane);
      let kept = i8x16.ge_u(rank, i8x16.splat(i8(least)));
      if (line !== 0) kept = v128.and(kept, v128.and(i8x16.eq(rank, crossing), i8x16.ne(rank, i8x16.splat(i8(line)))));
      const key = keys + team * KEY_STRIDE + (lane << 1);
      v128.store(key, v128.and(v128.load(key), i16x8.extend_low_i8x16_s(kept)));
      v128.store(key, v128.and(v128.load(key, 16), i16x8.extend_high_i8x16_s(kept)), 16);
    }
  }
}
