import { meanGoals, type Scored, type Strengths } from './fit-strengths.js';

export interface Uncertainty {
  /** The share of the odds' weight that counts as information. One market prices every match, so its errors are shared. */
  oddsInformation: number;
  /** How far a strength lies from any estimate over a whole season ahead, since form and squads change. */
  drift: number;
  /** Of a club that has just joined, round the level at which such clubs start. */
  newcomerSpread: number;
}

/** A team of which nothing is known is still no likelier to be the best in the world than this allows. */
const MOST_SD = 0.5;

/** By team, what matches tell of its strength: the sum over them of the weight times both sides' fitted means. */
export function informationIn(matches: readonly Scored[], weights: readonly number[], strengths: Strengths): number[] {
  const information = strengths.attack.map(() => 0);
  matches.forEach((match, at) => {
    const [x, y] = meanGoals(strengths, match);
    information[match.first]! += weights[at]! * (x + y);
    information[match.second]! += weights[at]! * (x + y);
  });
  return information;
}

/** sd² = 1 / (information + 1 / prior²) + drift² × the share of the season ahead. */
export function strengthSd(information: number, priorSpread: number, drift: number, ahead: number): number {
  return Math.min(MOST_SD, Math.sqrt(1 / (information + 1 / (priorSpread * priorSpread)) + drift * drift * ahead));
}
