import type { RatingsSource } from '../competition/scenario.js';
import type { CalibrationSummary, TeamRatings } from './calibration.js';
import type { MatchForecast } from './forecast.js';
import {
  compareTeams,
  emptyComparison,
  type Points,
  realGoals,
  reliabilityOf,
  sheetScores,
  THREE_FOR_A_WIN,
} from './scores.js';

/** A sheet's rows, in the order of the teams, and what it makes of the scored matches. */
export interface ScoredSheet {
  rows: TeamRatings[];
  forecasts: MatchForecast[];
}

type Heading = Pick<
  CalibrationSummary,
  'scenario' | 'model' | 'source' | 'cutOff' | 'fittedMatches' | 'inSample' | 'crossValidated' | 'shared'
>;

/** Sets two sheets beside the matches that both forecast. `before.rows` is not shown when its source is `none`. */
export function summariseCalibration(
  { crossValidated, shared, ...heading }: Heading,
  teams: readonly string[],
  before: ScoredSheet & { source: RatingsSource | 'none' },
  after: ScoredSheet,
  points: Points = THREE_FOR_A_WIN,
): CalibrationSummary {
  const [old, fitted] = [before, after].map(
    ({ forecasts }) => new Map(compareTeams(forecasts, points).map((comparison) => [comparison.team, comparison])),
  );
  return {
    ...heading,
    matches: after.forecasts.length,
    realGoals: realGoals(after.forecasts),
    realDraws: after.forecasts.filter(({ score }) => score[0] === score[1]).length,
    before: { source: before.source, ...sheetScores(before.forecasts) },
    after: sheetScores(after.forecasts),
    ...(crossValidated && { crossValidated }),
    shared,
    teams: teams.map((team, row) => ({
      ...(fitted!.get(team) ?? emptyComparison(team)),
      ratings: after.rows[row]!,
      ...(before.source !== 'none' && {
        before: { ratings: before.rows[row]!, expected: (old!.get(team) ?? emptyComparison(team)).expected },
      }),
    })),
    reliability: reliabilityOf(after.forecasts),
  };
}
