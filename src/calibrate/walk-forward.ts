import type { Warn } from '../core/errors.js';
import { fitWarnings } from './coverage.js';
import { type Field, rowsOf } from './field.js';
import { fitSheet, type Method } from './fit-sheet.js';
import { forecastMatches, type MatchForecast, type Odds } from './forecast.js';
import { dateOfDay, type Match, type MatchRecord, matchesBefore } from './record.js';

/** Matches to forecast, each from ratings that know only the record before its cut-off. */
export interface Trial {
  record: MatchRecord;
  /** In the record's order. */
  tested: readonly Match[];
  /** The cut-off is a match's own day, or this one if it is earlier. Infinity refits before each match day. */
  frozenAt: number;
  /** The teams to rate for these matches, which share a cut-off. */
  fieldOf(matches: readonly Match[]): Field;
  method: Method;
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
  const { record, tested, frozenAt, method } = trial;
  const rounds = new Map<number, Match[]>();
  for (const match of tested) {
    const cutOff = Math.min(match.day, frozenAt);
    if (!rounds.get(cutOff)?.push(match)) rounds.set(cutOff, [match]);
  }
  const warned = new Set<string>();
  return [...rounds].flatMap(([cutOff, matches]) => {
    const known = matchesBefore(record.matches, cutOff);
    const field = trial.fieldOf(matches);
    for (const { subject, message } of warn ? fitWarnings(record.teams, known, field, method.settings) : []) {
      if (!warned.has(subject)) warn?.(`Before ${dateOfDay(cutOff)}: ${message}`);
      warned.add(subject);
    }
    const { model } = fitSheet(record.teams.length, known, field, method);
    return forecastMatches(model, matches, record.teams, rowsOf(field)).map((forecast, at) => ({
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
  return { teams, hosts: [], homeSides: near.filter(({ atHome }) => atHome).length > near.length / 2, table: 'shifts' };
}
