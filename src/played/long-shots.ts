import { seededDice } from '../core/dice.js';
import type { Format } from '../format/format.js';
import type { MatchModel } from '../format/match-model.js';
import { Pitch } from '../reference/pitch.js';
import { playKnockout } from '../reference/play-knockout.js';
import type { PlacedKnockout } from './place-knockout.js';

/** 20 wins in 20,000 is 1 chance in 1,000, to within about a quarter. */
const TRIALS = 20_000;
const WINS = 20;

/**
 * Whether a given winner is so unlikely that sampling the tie until it wins would crawl, or never end.
 * It is judged by trials, since not every model has exact odds. Their dice are fixed, so the answer is too.
 */
export function isLongShot(format: Format, model: MatchModel, { rules, given }: PlacedKnockout): boolean {
  const { winner, ...open } = given;
  const pitch = new Pitch(format, model, seededDice(0n));
  // A drawn play-off may go to the team that the chain put higher, so the winner is tried as the lower.
  const entrants = given.teams.toSorted((a, b) => Number(a === winner) - Number(b === winner)) as typeof given.teams;
  let wins = 0;
  for (let trial = 0; trial < TRIALS && wins < WINS; trial++) {
    if (playKnockout(pitch, rules, entrants, open).winner === winner) wins++;
  }
  return wins < WINS;
}
