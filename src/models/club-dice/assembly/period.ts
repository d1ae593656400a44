import * as at from '../fast/layout';
import { MOST_ADDED_MINUTES } from '../numbers';
import { attack } from './attack';
import { drawOutcome, face, giveBack, take } from './dice';
import { book, injure } from './incidents';
import { makeChanges, nextChange } from './substitutions';
import { countPlay } from './tally';

/** The clock advances at least a minute a segment, so no period has more, the one that overshoots included. */
const MOST_SEGMENTS = 48 + MOST_ADDED_MINUTES;

/**
 * Rolls every segment of a period, one draw each. Neither the clock nor any chart short of a shot on target, a card
 * or an injury depends on the sides, so those actions wait on the timeline. Returns the timeline's end.
 */
function rollSegments(period: i32): i32 {
  const table = load<i32>(at.SEGMENT_TABLE);
  const shift = load<u32>(table);
  let last = i32(load<u8>(period, at.LAST_TICKS));
  const latest = last + MOST_ADDED_MINUTES;
  let words = inline.always(take(MOST_SEGMENTS));
  let tick = period * at.PERIOD_TICKS;
  let timeline = at.TIMELINE;
  let counts: u64 = 0;
  while (true) {
    const outcome = inline.always(drawOutcome(table, shift, load<u32>(words)));
    words += 4;
    tick = load<u8>((i32(outcome) & at.CLOCK_MASK) + tick, at.NEXT_TICKS);
    if (tick > last) break;
    const kind = i32(outcome) & at.KIND_MASK;
    counts += outcome >> at.COUNTS_SHIFT;
    store<u16>(timeline, u16(outcome));
    store<u16>(timeline, tick, 2);
    timeline += ((kind + at.KIND_MASK) >> 2) & 4;
    if (kind === at.INJURY) last = min(last + 1, latest);
  }
  giveBack(words);
  inline.always(countPlay(counts));
  return timeline;
}

/** Plays the timeline in order, with each change of players before the first action that it could affect. */
export function playPeriod(period: i32): void {
  const end = rollSegments(period);
  let due = inline.always(nextChange());
  let counts: u64 = 0;
  for (let timeline = at.TIMELINE; timeline < end; timeline += 4) {
    const outcome = i32(load<u16>(timeline));
    const kind = outcome & at.KIND_MASK;
    const minute = i32(load<u8>(load<u16>(timeline, 2), at.TICK_MINUTES));
    if (minute >= due) due = makeChanges(minute);
    const words = inline.always(take(4));
    const side = at.HOME + i32(face(load<u32>(words), 20) >= load<i32>(at.HOME + at.POSS)) * at.SIDE_BIT;
    if (kind > at.INJURY) counts += inline.always(attack(side, outcome, minute, words));
    else if (kind === at.INJURY) injure(side, words);
    else inline.always(book(side ^ at.SIDE_BIT, kind, words));
  }
  inline.always(countPlay(counts));
  const lastMinute = i32(load<u8>(load<u8>(period, at.LAST_TICKS), at.TICK_MINUTES));
  if (lastMinute >= due) makeChanges(lastMinute);
}
