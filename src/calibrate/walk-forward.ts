import { dateOfDay } from '../core/days.js';
import type { Warn } from '../core/errors.js';
import type { Field } from './field.js';
import type { Fitter } from './fitter.js';
import { forecastMatches } from './forecast-matches.js';
import type { MatchForecast, Odds } from './forecast.js';
import { type Match, matchesBefore, type MatchRecord } from './record.js';

/** Matches to forecast, each from ratings that know only the record before its cut-off. */
export interface Trial {
  record: MatchRecord;
  /** In the record's order. */
  tested: readonly Match[];
  /** The cut-off is a match's own day, or this one if it is earlier. Infinity refits before each match day. */
  frozenAt: number;
  /** The teams to rate for these matches, which share a cut-off. */
  fieldOf(matches: readonly Match[]): Field;
  fitter: Fitter;
}

export interface TestedForecast extends MatchForecast {
  match: Match;
  /** The ratings know no match of this day or later. */
  cutOff: string;
  /** The inverses of the bookmaker's odds, scaled to sum to 1. */
  bookmakers?: Odds;
}

function impliedOdds({ prices, swapped }: Match): Odds | undefined {
  if (!prices) return undefined;
  const [win, draw, loss] = (swapped ? prices.toReversed() : prices).map((price) => 1 / price) as [...Odds];
  const book = win + draw + loss;
  return [win / book, draw / book, loss / book];
}

/** Forecasts a trial's matches, and warns once of each thing that the history could not tell. */
export function walkForward(trial: Trial, warn?: Warn): TestedForecast[] {
  const { record, tested, frozenAt, fitter } = trial;
  const rounds = new Map<number, Match[]>();
  let day = -Infinity;
  for (const match of tested) {
    if (match.day >= day + (fitter.slow ? 7 : 1)) day = Math.min(match.day, frozenAt);
    if (!rounds.get(day)?.push(match)) rounds.set(day, [match]);
  }
  const warned = new Set<string>();
  return [...rounds].flatMap(([cutOff, matches]) => {
    const training = {
      teams: record.teams,
      field: trial.fieldOf(matches),
      known: matchesBefore(record.matches, cutOff),
    };
    for (const { subject, message } of warn ? fitter.warnings(training) : []) {
      if (!warned.has(subject)) warn?.(`Before ${dateOfDay(cutOff)}: ${message}`);
      warned.add(subject);
    }

    return forecastMatches(fitter.fit(training), matches, training).map((forecast, at) => ({
      ...forecast,
      match: matches[at]!,
      cutOff: dateOfDay(cutOff),
      bookmakers: impliedOdds(matches[at]!),
    }));
  });
}

/** A club belongs to the league of a match day if it plays within this many days of it. */
const SEASON_REACH = 30;

/**
 * The field of a history that has no scenario. Who plays when is known in advance, so this reads no result.
 * `league` takes in the clubs of the weeks around, since promotion compares them with those that left.
 */
export function fieldFromFixtures(all: readonly Match[], matches: readonly Match[], league: boolean): Field {
  const [from, to] = [matches[0]!.day - SEASON_REACH, matches.at(-1)!.day + SEASON_REACH];
  const near = league ? all.filter(({ day }) => day >= from && day <= to) : matches;
  const teams = [...new Set(near.flatMap(({ first, second }) => [first, second]))].sort((a, b) => a - b);
  return { teams, hosts: [], homeSides: near.filter(({ atHome }) => atHome).length > near.length / 2 };
}
