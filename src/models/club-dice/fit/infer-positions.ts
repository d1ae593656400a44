import type { Position } from '../cards/positions.js';
import type { Player } from '../ratings.js';

/** A player whose file says only D, M or F. */
export interface LinePlayer {
  player: Player;
  line: 'D' | 'M' | 'F';
  /** 0 where the file has none. */
  assists: number;
}

/** Goals from play and assists, each times its weight, for each start. Ten blank starts temper a short record. */
function output({ player, assists }: LinePlayer, goalWeight: number, assistWeight: number): number {
  const made = goalWeight * (player.goals - player.penalties) + assistWeight * assists;
  return made / (player.starts + player.subAppearances / 4 + 10);
}

/** Splits a queue where its starts add up to `places`. A player belongs to the side that holds most of his. */
function split(queue: readonly LinePlayer[], places: number): [LinePlayer[], LinePlayer[]] {
  let before = 0;
  const at = queue.findIndex(({ player }) => (before += player.starts) - player.starts / 2 > places);
  return at < 0 ? [[...queue], []] : [queue.slice(0, at), queue.slice(at)];
}

function place(some: readonly LinePlayer[], position: Position): void {
  for (const { player, line } of some) {
    player.positions = position === line ? [position] : [position, line];
    player.inferred = true;
  }
}

/** Deals players to the right and the left, so that both flanks have about as many starts. */
function placeWide(some: readonly LinePlayer[], right: Position, left: Position): void {
  let lean = 0;
  for (const unplaced of some.toSorted((a, b) => b.player.starts - a.player.starts)) {
    place([unplaced], lean <= 0 ? right : left);
    lean += (lean <= 0 ? 1 : -1) * Math.max(unplaced.player.starts, 1);
  }
}

function startsOf(some: readonly LinePlayer[]): number {
  return some.reduce((sum, { player }) => sum + player.starts, 0);
}

/**
 * Gives each player of one club a slot of 4-4-1-1 as PP, and keeps his listed line as SP. `matches` is how many starts
 * fill one slot. Defenders who make more goals than they score go wide, the least productive midfielders hold, and the
 * best scorers play F and then AMC. Nothing in such a file tells left from right.
 */
export function inferPositions(squad: readonly LinePlayer[], matches: number): void {
  const ranked = (line: LinePlayer['line'], goals: number, assists: number): LinePlayer[] =>
    squad.filter((one) => one.line === line).sort((a, b) => output(b, goals, assists) - output(a, goals, assists));
  const defenders = ranked('D', -0.5, 1);
  const [fullBacks, centreBacks] = split(defenders, startsOf(defenders) / 2);
  const [strikers, otherForwards] = split(ranked('F', 1, 0), matches);
  const [attackers, holders] = split(ranked('M', 1, 0.5), 4 * matches - startsOf(strikers) - startsOf(otherForwards));
  const behind = [...otherForwards, ...attackers].sort((a, b) => output(b, 1, 0) - output(a, 1, 0));
  const [seconds, wingers] = split(behind, matches);
  place(centreBacks, 'DC');
  placeWide(fullBacks, 'DR', 'DL');
  place(holders, 'DM');
  placeWide(wingers, 'AMR', 'AML');
  place(seconds, 'AMC');
  place(strikers, 'F');
}
