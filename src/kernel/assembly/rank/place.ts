// From ranks to team columns. `entrants` lists the address of each entrant's team column; `places` is a set of columns.
import { DRAWS } from '../lane-words';
import { BYTE_STRIDE, CHUNK, held, LANES } from '../layout';
import { drawWords } from '../random';

/** The team whose rank is `place`, as the last team with its difference from each of the others that has it. */
function inPlace(place: v128, a: v128, b: v128, c: v128, last: v128, rankA: v128, rankB: v128, rankC: v128): v128 {
  const ab = v128.or(v128.and(a, i8x16.eq(rankA, place)), v128.and(b, i8x16.eq(rankB, place)));
  return v128.xor(v128.or(ab, v128.and(c, i8x16.eq(rankC, place))), last);
}

/** Four teams fit the registers, and the last place is whoever is left. */
function placeFour(places: usize, entrants: usize, ranks: usize): void {
  const teamsA = load<usize>(entrants);
  const teamsB = load<usize>(entrants, 4);
  const teamsC = load<usize>(entrants, 8);
  const teamsD = load<usize>(entrants, 12);
  const one = held(i8x16.splat(1));
  const two = held(i8x16.splat(2));
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const d = v128.load(teamsD + lane);
    const a = v128.xor(v128.load(teamsA + lane), d);
    const b = v128.xor(v128.load(teamsB + lane), d);
    const c = v128.xor(v128.load(teamsC + lane), d);
    const rankA = v128.load(ranks + lane);
    const rankB = v128.load(ranks + lane, BYTE_STRIDE);
    const rankC = v128.load(ranks + lane, 2 * BYTE_STRIDE);
    const first = inline.always(inPlace(i8x16.splat(0), a, b, c, d, rankA, rankB, rankC));
    const second = inline.always(inPlace(one, a, b, c, d, rankA, rankB, rankC));
    const third = inline.always(inPlace(two, a, b, c, d, rankA, rankB, rankC));
    v128.store(places + lane, first);
    v128.store(places + lane, second, BYTE_STRIDE);
    v128.store(places + lane, third, 2 * BYTE_STRIDE);
    v128.store(
      places + lane,
      v128.xor(v128.xor(v128.xor(a, b), v128.xor(c, first)), v128.xor(second, third)),
      3 * BYTE_STRIDE,
    );
  }
}

/** Fills the first `count` places. Ranks must be distinct, so that exactly one entrant matches each place. */
export function placeTeams(places: usize, count: usize, entrants: usize, ranks: usize, teams: usize): void {
  if (teams === 4 && count === 4) return placeFour(places, entrants, ranks);
  for (let place: usize = 0; place < count; place++) {
    const wanted = held(i8x16.splat(i8(place)));
    for (let lane: usize = 0; lane < LANES; lane += 4 * CHUNK) {
      let a = i8x16.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let entrant: usize = 0, rank = ranks + lane; entrant < teams; entrant++, rank += BYTE_STRIDE) {
        const team = load<usize>(entrants + (entrant << 2)) + lane;
        a = v128.or(a, v128.and(v128.load(team), i8x16.eq(v128.load(rank), wanted)));
        b = v128.or(b, v128.and(v128.load(team, 16), i8x16.eq(v128.load(rank, 16), wanted)));
        c = v128.or(c, v128.and(v128.load(team, 32), i8x16.eq(v128.load(rank, 32), wanted)));
        d = v128.or(d, v128.and(v128.load(team, 48), i8x16.eq(v128.load(rank, 48), wanted)));
      }
      const out = places + place * BYTE_STRIDE + lane;
      v128.store(out, a);
      v128.store(out, b, 16);
      v128.store(out, c, 32);
      v128.store(out, d, 48);
    }
  }
}

const QUALIFIERS: usize = memory.data(16, 16);

/**
 * Fills `count` places from an allocation table. Its row for a set of qualifiers starts at `count` times the set's
 * bit mask, and gives the entrant for each place as a byte. At most 16 entrants.
 */
export function allocateTeams(
  places: usize,
  count: usize,
  entrants: usize,
  ranks: usize,
  teams: usize,
  rows: usize,
): void {
  const cut = i16x8.splat(i16(count));
  for (let first: usize = 0; first < LANES; first += 8) {
    let sets = i16x8.splat(0);
    for (let entrant: usize = 0; entrant < teams; entrant++) {
      const through = i16x8.lt_s(v128.load8x8_u(ranks + entrant * BYTE_STRIDE + first), cut);
      sets = v128.or(sets, v128.and(through, i16x8.splat(i16(1) << i16(entrant))));
    }
    v128.store(QUALIFIERS, sets);
    for (let lane = first; lane < first + 8; lane++) {
      const row = rows + usize(load<u16>((lane & 7) << 1, QUALIFIERS)) * count;
      for (let place: usize = 0; place < count; place++) {
        const team = load<usize>(entrants + (usize(load<u8>(row + place)) << 2));
        store<u8>(places + place * BYTE_STRIDE + lane, load<u8>(team + lane));
      }
    }
  }
}

/** out = values in the lanes where two columns hold the same team. All are byte columns. */
export function copyWhereSameTeam(out: usize, values: usize, team: usize, other: usize): void {
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    const same = i8x16.eq(v128.load(team + lane), v128.load(other + lane));
    v128.store(out + lane, v128.bitselect(v128.load(values + lane), v128.load(out + lane), same));
  }
}

/**
 * Shuffles `count` entrants into a set of `places`, by Fisher and Yates's method in every lane. Each choice is within 2^-32
 * of its share.
 */
export function shuffleTeams(places: usize, entrants: usize, count: usize): void {
  for (let entrant: usize = 0; entrant < count; entrant++) {
    const teams = load<usize>(entrants + (entrant << 2));
    const last = places + entrant * BYTE_STRIDE;
    drawWords(DRAWS, 4 * LANES);
    for (let lane: usize = 0; lane < LANES; lane++) {
      const place = places + lane + usize((u64(load<u32>(lane << 2, DRAWS)) * u64(entrant + 1)) >> 32) * BYTE_STRIDE;
      store<u8>(last + lane, load<u8>(place));
      store<u8>(place, load<u8>(teams + lane));
    }
  }
}

/** out = values[team]. `values` has a byte for each of `teams`, padded to a multiple of 16. */
export function lookUpTeams(out: usize, team: usize, values: usize, teams: usize): void {
  const sixteen = held(i8x16.splat(16));
  for (let lane: usize = 0; lane < LANES; lane += CHUNK) {
    v128.store(out + lane, inline.always(valueOfTeam(v128.load(team + lane), values, teams, sixteen)));
  }
}

/** A swizzle gives 0 for an index outside 0 to 15, so each team takes its value from exactly one vector. */
export function valueOfTeam(team: v128, values: usize, teams: usize, sixteen: v128): v128 {
  let value = i8x16.splat(0);
  for (let from: usize = 0, index = team; from < teams; from += 16, index = i8x16.sub(index, sixteen)) {
    value = v128.or(value, i8x16.swizzle(v128.load(values + from), index));
  }
  return value;
}
