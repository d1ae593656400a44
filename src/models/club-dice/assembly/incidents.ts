import * as at from '../fast/layout';
import { FEWEST_PLAYERS } from '../numbers';
import { drawShirt } from './dice';
import { bump, lose, standIn, updateMacro } from './side';
import { replace } from './substitutions';
import { add, count, countPlayer } from './tally';

function goShort(side: i32, shirt: i32, word: u32): void {
  lose(side, shirt);
  if (shirt === 0) replace(side, 0, false, word);
}

function canSpareOne(side: i32): bool {
  return popcnt(load<i32>(side, at.PRESENT)) > FEWEST_PLAYERS;
}

/** An injury that forces a player off. It reads the second and third of `words`. */
export function injure(side: i32, words: i32): void {
  const shirt = standIn(side, drawShirt(load<i32>(side, at.FORMATION) + at.INJURED_TABLE, load<u32>(words, 4)));
  count(at.INJURIES);
  // A failed replacement has not looked at its word.
  if (!replace(side, shirt, true, load<u32>(words, 8)) && canSpareOne(side)) goShort(side, shirt, load<u32>(words, 8));
  updateMacro();
}

function sendOff(side: i32, shirt: i32, word: u32): void {
  const other = side ^ at.SIDE_BIT;
  if (load<i32>(side, at.REDS) + load<i32>(other, at.REDS) === 0) {
    add(at.BEFORE_RED_FOR, load<i32>(side, at.GOALS));
    add(at.BEFORE_RED_AGAINST, load<i32>(other, at.GOALS));
  }
  countPlayer(side, shirt, at.PLAYER_REDS);
  bump(side, at.REDS, 1);
  goShort(side, shirt, word);
  updateMacro();
}

/** A card of `kind` for the side that fouled. It reads the second to the fourth of `words`. */
export function book(side: i32, kind: i32, words: i32): void {
  if (!inline.always(canSpareOne(side))) return;
  const named = inline.always(drawShirt(load<i32>(side, at.FORMATION) + at.BOOKED_TABLE, load<u32>(words, 4)));
  const shirt = inline.always(standIn(side, named));
  if (kind === at.YELLOW) {
    if (((load<i32>(side, at.BOOKED) >> shirt) & 1) === 0) {
      inline.always(bump(side, at.BOOKED, 1 << shirt));
      inline.always(countPlayer(side, shirt, at.PLAYER_YELLOWS));
      return;
    }
    if (u64(load<u32>(words, 8)) >= load<u64>(at.SECOND_YELLOW_CHANCE)) return;
    count(at.SECOND_YELLOWS);
  }
  sendOff(side, shirt, load<u32>(words, 12));
}
