import * as at from '../fast/layout';
import { SHOOT_OUT_KICKS } from '../numbers';
import { take } from './dice';
import { scores, taker } from './side';

function kick(side: i32, shirt: i32): i32 {
  return i32(scores(side, shirt, load<i32>(at.SHOOT_OUT_VALUE), load<u32>(take(1))));
}

/** Whether the home side wins. Taking all of the first five kicks, needed or not, leaves the winner the same. */
export function homeWinsShootOut(): bool {
  let lead = 0;
  let homeToKick = 0;
  let awayToKick = 0;
  for (let round = 0; round < SHOOT_OUT_KICKS || lead === 0; round++) {
    if (homeToKick === 0) homeToKick = load<i32>(at.HOME + at.PRESENT);
    if (awayToKick === 0) awayToKick = load<i32>(at.AWAY + at.PRESENT);
    const home = taker(at.HOME, homeToKick);
    const away = taker(at.AWAY, awayToKick);
    homeToKick ^= 1 << home;
    awayToKick ^= 1 << away;
    lead += kick(at.HOME, home) - kick(at.AWAY, away);
  }
  return lead > 0;
}
