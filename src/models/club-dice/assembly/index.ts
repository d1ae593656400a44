import * as at from '../fast/layout';
import { seed, take } from './dice';
import { playPeriod } from './period';
import { homeWinsShootOut } from './shoot-out';
import { takeField, updateMacro } from './side';
import { add, count, enterLane } from './tally';

// For the test that holds the generator to the plain one.
export { refill } from './dice';

const NEUTRAL = 0;
const SECOND_AT_HOME = 2;

function swapped(lane: i32): bool {
  return load<u8>(lane, at.VENUES) === SECOND_AT_HOME;
}

function writeGoals(lane: i32, home: i32, away: i32): void {
  store<u8>(lane, select(away, home, swapped(lane)), at.FIRST_RESULTS);
  store<u8>(lane, select(home, away, swapped(lane)), at.SECOND_RESULTS);
}

function copySide(to: i32, from: i32): void {
  for (let offset = 0; offset < at.SIDE_BYTES; offset += 16) v128.store(to + offset, v128.load(from + offset));
}

function keep(lane: i32): void {
  const kept = at.KEPT_SIDES + 2 * at.SIDE_BYTES * lane;
  copySide(kept, at.HOME);
  copySide(kept + at.SIDE_BYTES, at.AWAY);
}

function restore(lane: i32): void {
  const kept = at.KEPT_SIDES + 2 * at.SIDE_BYTES * lane;
  copySide(at.HOME, kept);
  copySide(at.AWAY, kept + at.SIDE_BYTES);
}

export function normalTime(counted: i32, mayGoOn: bool): void {
  for (let lane = 0; lane < at.LANES; lane++) {
    if (!load<u8>(lane, at.ACTIVE)) continue;
    enterLane(lane, counted);
    seed(lane, 0);
    const first = i32(load<u8>(lane, at.FIRST_TEAMS));
    const second = i32(load<u8>(lane, at.SECOND_TEAMS));
    const home = select(second, first, swapped(lane));
    const away = first + second - home;
    const words = take(4);
    inline.always(takeField(at.HOME, home, away, i32(load<u8>(lane, at.VENUES) === NEUTRAL), words));
    inline.always(takeField(at.AWAY, away, home, 1, words + 8));
    inline.always(updateMacro());
    playPeriod(0);
    playPeriod(1);
    const homeGoals = load<i32>(at.HOME + at.GOALS);
    const awayGoals = load<i32>(at.AWAY + at.GOALS);
    inline.always(count(at.MATCHES));
    inline.always(add(at.HOME_WINS, i32(homeGoals > awayGoals)));
    inline.always(add(at.DRAWS, i32(homeGoals === awayGoals)));
    inline.always(add(at.HOME_GOALS, homeGoals));
    inline.always(writeGoals(lane, homeGoals, awayGoals));
    if (mayGoOn) keep(lane);
  }
}

export function extraTime(counted: i32): void {
  for (let lane = 0; lane < at.LANES; lane++) {
    if (!load<u8>(lane, at.ACTIVE)) continue;
    enterLane(lane, counted);
    seed(lane, 1);
    restore(lane);
    const homeBefore = load<i32>(at.HOME + at.GOALS);
    const awayBefore = load<i32>(at.AWAY + at.GOALS);
    playPeriod(2);
    playPeriod(3);
    writeGoals(lane, load<i32>(at.HOME + at.GOALS) - homeBefore, load<i32>(at.AWAY + at.GOALS) - awayBefore);
    keep(lane);
  }
}

export function shootOut(): void {
  for (let lane = 0; lane < at.LANES; lane++) {
    if (!load<u8>(lane, at.ACTIVE)) continue;
    seed(lane, 2);
    restore(lane);
    store<u8>(lane, u8(homeWinsShootOut() !== swapped(lane)), at.FIRST_RESULTS);
  }
}
