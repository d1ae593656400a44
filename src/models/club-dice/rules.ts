import { lookUp } from '../shared/charts/chart.js';
import type { Charts, ScoreState } from './charts/charts.js';
import type { Formation } from './formations.js';
import { HIGHEST_SUM, LOWEST_SUM } from './numbers.js';

export interface Period {
  name: string;
  clockChart: keyof Charts['clock'];
  /** The clock at kick-off. */
  start: number;
  /** Later minutes are stoppage time, and count as this one. */
  regular: number;
  /** An action on this minute is played, and one past it is not. */
  end: number;
}

export const PERIODS: readonly Period[] = [
  { name: 'Half-time', clockChart: 'firstHalf', start: 1, regular: 45, end: 47 },
  { name: 'Full time', clockChart: 'secondHalf', start: 46, regular: 90, end: 93 },
  { name: 'Half-time in extra time', clockChart: 'extraTime', start: 91, regular: 105, end: 106 },
  { name: 'End of extra time', clockChart: 'extraTime', start: 106, regular: 120, end: 121 },
];

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The highest d20 that scores. */
export function scoringSum(shotRating: number, value: number, adj: number): number {
  return clamp(shotRating + value + adj, LOWEST_SUM, HIGHEST_SUM);
}

/** The three variables that steer a match. A d20 of 1 to `poss` gives the favourite the ball. */
export interface Macro extends ScoreState {
  homeFavoured: boolean;
}

/** `difference` is the home total less the away total. Level totals make the home side the favourite. */
export function standingAt(charts: Charts, difference: number): Macro {
  const homeFavoured = difference >= 0;
  const column = homeFavoured ? charts.difference.homeFavourite : charts.difference.awayFavourite;
  const { poss, homeAdj, awayAdj } = lookUp(column, Math.abs(difference));
  return { homeFavoured, poss, homeAdj, awayAdj };
}

export function macroVariables(charts: Charts, difference: number, home: Formation, away: Formation): Macro {
  const { homeFavoured, poss, homeAdj, awayAdj } = standingAt(charts, difference);
  const [favourite, underdog] = homeFavoured ? [home, away] : [away, home];
  return {
    homeFavoured,
    poss: clamp(poss + favourite.poss - underdog.poss, 1, 19),
    homeAdj: homeAdj + home.adj + away.adj,
    awayAdj: awayAdj + home.adj + away.adj,
  };
}
