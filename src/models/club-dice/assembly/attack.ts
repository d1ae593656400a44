import * as at from '../fast/layout';
import { drawOutcome, drawShirt, take } from './dice';
import { bump, scores, standIn, taker } from './side';
import { add, count, countPlayer, countRunGoal } from './tally';

function score(side: i32, minute: i32): void {
  inline.always(bump(side, at.GOALS, 1));
  inline.always(count(at.QUARTER_GOALS + 8 * i32(u32(minute - 1) / 15)));
  const moreReds = load<i32>(side, at.REDS) - load<i32>(side ^ at.SIDE_BIT, at.REDS);
  if (moreReds) count(moreReds > 0 ? at.AFTER_RED_FOR : at.AFTER_RED_AGAINST);
}

/** The passer matters only now, so only now is he drawn. */
function creditGoal(side: i32, shirt: i32, kind: i32, word: u32): void {
  inline.always(countPlayer(side, shirt, at.PLAYER_GOALS));
  inline.always(countRunGoal(side, shirt));
  inline.always(add(at.SUBSTITUTE_GOALS, (load<i32>(side, at.CAME_ON) >> shirt) & 1));
  if (kind === at.PENALTY_ON_TARGET) {
    countPlayer(side, shirt, at.PLAYER_PENALTIES);
    return;
  }
  const table = load<i32>(
    load<i32>(side, at.FORMATION) + 4 * (16 * (kind - at.SHOT_ON_TARGET) + shirt),
    at.ASSIST_TABLES,
  );
  const named = inline.always(drawShirt(table, word));
  const passer = inline.always(standIn(side, named));
  inline.always(countPlayer(side, passer, at.PLAYER_ASSISTS, i32(named !== at.NO_ASSIST) & i32(passer !== shirt)));
}

function shooter(side: i32, kind: i32, word: u32): i32 {
  if (kind === at.PENALTY_ON_TARGET) return taker(side, load<i32>(side, at.PRESENT));
  const table = load<i32>(side, at.FORMATION) + at.SHOOTER_TABLES + (kind - at.SHOT_ON_TARGET) * at.SHIRT_TABLE_BYTES;
  return inline.always(standIn(side, inline.always(drawShirt(table, word))));
}

/**
 * Plays an attack on from a shot on target, an own goal, or a corner or rebound that its table left to come.
 * Each link reads the second to the fourth of its words. Returns the further counts, as `countPlay` takes them.
 */
export function attack(side: i32, first: i32, minute: i32, firstWords: i32): u64 {
  let counts: u64 = 0;
  let outcome = first;
  let words = firstWords;
  while (true) {
    const kind = outcome & at.KIND_MASK;
    let table = load<i32>(at.SAVED_TABLE);
    if (kind >= at.SHOT_ON_TARGET) {
      const shirt = inline.always(shooter(side, kind, load<u32>(words, 4)));
      const value = ((outcome >> at.VALUE_SHIFT) & 63) - at.VALUE_BIAS;
      inline.always(count(at.ON_TARGET));
      if (inline.always(scores(side, shirt, value + load<i32>(side, at.ADJ), load<u32>(words, 8)))) {
        inline.always(creditGoal(side, shirt, kind, load<u32>(words, 12)));
        inline.always(score(side, minute));
        break;
      }
    } else if (kind === at.OWN_GOAL) {
      count(at.OWN_GOALS);
      score(side, minute);
      break;
    } else {
      table = load<i32>(kind === at.CORNER_TO_COME ? at.CORNER_TABLE : at.REBOUND_TABLE);
    }
    const next = inline.always(drawOutcome(table, load<u32>(table), load<u32>(words, 12)));
    counts += next >> at.COUNTS_SHIFT;
    outcome = i32(next);
    if ((outcome & at.KIND_MASK) === at.NOTHING) break;
    words = take(4);
  }
  return counts;
}
