import { xoshiro128 } from '../core/dice.js';
import { LAST_COLUMN } from '../models/world-cup-dice/charts.js';
import type { DiceLoss, Letters } from './dice-loss.js';
import { THIRD_DICE } from './dice-tables.js';

/** Rounds of cooling, and the moves that each team tries in one. */
const ROUNDS = 100;
const TRIES = 40;

/** The first and last temperature, as a share of one team's weight of matches. */
const HOT = 2e-3;
const COLD = 5e-6;

/** Any fixed state will do: it makes the search the same every time. */
const SEARCH_STATE = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

/** Changes of attack, defence and third die. Two letters make a column, and a higher third die can stand for one. */
const MOVES = [-2, -1, 0, 1, 2]
  .flatMap((attack) => [-2, -1, 0, 1, 2].flatMap((defence) => [-1, 0, 1].map((die) => [attack, defence, die] as const)))
  .filter((move) => move.some((change) => change !== 0));

/** Raising every attack and lowering every defence alike changes no column. Goes as far as the letters allow. */
function shiftLetters({ attack, defence }: Letters, wanted: number): void {
  const most = Math.min(LAST_COLUMN - Math.max(...attack), ...defence);
  const least = -Math.min(LAST_COLUMN - Math.max(...defence), ...attack);
  const shift = Math.max(least, Math.min(most, wanted));
  attack.forEach((letter, team) => (attack[team] = letter + shift));
  defence.forEach((letter, team) => (defence[team] = letter - shift));
}

/** Lowers the loss by simulated annealing, then by single moves until none helps. Changes `letters` in place. */
export function searchLetters(letters: Letters, loss: DiceLoss): void {
  const { attack, defence, thirdDie } = letters;
  const random = xoshiro128(SEARCH_STATE);
  let surplus = loss.surplusGoals(letters);

  /** Makes each move that raises the loss by less than its allowance, and says whether it made any. */
  const tryMoves = (team: number, tries: number, moveOf: (at: number) => number, allowance: () => number): boolean => {
    let current = loss.ofTeam(letters, team);
    let moved = false;
    for (let at = 0; at < tries; at++) {
      const move = MOVES[moveOf(at)]!;
      const [a, d, die] = [attack[team]! + move[0], defence[team]! + move[1], thirdDie[team]! + move[2]];
      if (Math.min(a, d, die) < 0 || Math.max(a, d) > LAST_COLUMN || die >= THIRD_DICE) continue;
      [attack[team], defence[team], thirdDie[team]] = [a, d, die];
      const tried = loss.ofTeam(letters, team);
      const after = surplus + tried.goals - current.goals;
      if (tried.loss - current.loss + loss.ofSurplus(after) - loss.ofSurplus(surplus) < allowance()) {
        [current, surplus, moved] = [tried, after, true];
      } else {
        [attack[team], defence[team], thirdDie[team]] = [a - move[0], d - move[1], die - move[2]];
      }
    }
    return moved;
  };

  const anyMove = (): number => random() % MOVES.length;
  for (let round = 0; round < ROUNDS; round++) {
    const temperature = loss.teamWeight * HOT * Math.exp((Math.log(COLD / HOT) * round) / (ROUNDS - 1));
    const allowance = (): number => -temperature * Math.log((random() + 1) / 0x1_0000_0000);
    // Leave the lowest attack and the lowest defence equal room to fall.
    shiftLetters(letters, Math.trunc((Math.min(...defence) - Math.min(...attack)) / 2));
    for (let team = 0; team < attack.length; team++) tryMoves(team, TRIES, anyMove, allowance);
  }

  const eachMove = (at: number): number => at;
  const gainOnly = (): number => -1e-9 * loss.teamWeight;
  for (let moved = true; moved;) {
    moved = false;
    for (let team = 0; team < attack.length; team++) moved = tryMoves(team, MOVES.length, eachMove, gainOnly) || moved;
  }
  // As on the printed sheet, the best defence is A.
  shiftLetters(letters, LAST_COLUMN);
}
