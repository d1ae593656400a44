import { FIRST_AT_HOME, type MatchModel, NEUTRAL, type Score, type Scoreline } from '../competition/match-model.js';
import type { Match } from './record.js';

/** The first side's chances of a win, a draw and a loss after 90 minutes. */
export type Odds = readonly [number, number, number];

export interface Forecast {
  odds: Odds;
  /** Each side's mean. */
  goals: readonly [number, number];
}

/** A forecast beside what happened. */
export interface MatchForecast extends Forecast {
  home: string;
  away: string;
  /** After 90 minutes. */
  score: Score;
}

/** Indexes `Odds`. */
export function outcomeOf([x, y]: Score): 0 | 1 | 2 {
  return x > y ? 0 : x === y ? 1 : 2;
}

export function forecastOf(scorelines: readonly Scoreline[]): Forecast {
  const odds: [number, number, number] = [0, 0, 0];
  const means: [number, number] = [0, 0];
  for (const { goals, probability } of scorelines) {
    // Rounding can carry a sum of many terms a hair past 1.
    odds[outcomeOf(goals)] = Math.min(1, odds[outcomeOf(goals)] + probability);
    means[0] += probability * goals[0];
    means[1] += probability * goals[1];
  }
  return { odds, goals: means };
}

/** The model's exact odds, with the sides as the match's row has them. `rows` gives each team's number in the model. */
export function forecastMatches(
  { fast }: MatchModel,
  matches: readonly Match[],
  names: readonly string[],
  rows: ReadonlyMap<number, number>,
): MatchForecast[] {
  if (fast.kind !== 'scorelines') throw new Error('only a model with exact odds can be scored');
  const known = new Map<string, Forecast>();
  return matches.map(({ first, second, atHome, score, swapped }) => {
    const key = `${first} ${second} ${atHome}`;
    if (!known.has(key)) {
      const venue = atHome ? FIRST_AT_HOME : NEUTRAL;
      known.set(key, forecastOf(fast.odds({ first: rows.get(first)!, second: rows.get(second)!, venue }).normalTime));
    }
    const { odds, goals } = known.get(key)!;
    if (!swapped) return { home: names[first]!, away: names[second]!, score, odds, goals };
    return {
      home: names[second]!,
      away: names[first]!,
      score: [score[1], score[0]],
      odds: [odds[2], odds[1], odds[0]],
      goals: [goals[1], goals[0]],
    };
  });
}
