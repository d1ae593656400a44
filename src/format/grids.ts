import type { Shapes, Tally } from '../core/tally.js';
import { type Format, LIMITS, type Table } from './format.js';

/** Added to a points total to index the `points` grid, since deductions can make it negative. */
export const POINTS_OFFSET = 1024;

/** The one table of a format that is nothing else. */
export function leagueOf({ steps }: Format): Table | undefined {
  return steps.length === 1 && steps[0]!.kind === 'table' ? steps[0] : undefined;
}

/** What both engines count. Given matches count like played ones. Positions and places index from 0. */
export function competitionShapes({ teams, stages, placings }: Format): Shapes {
  const goals = LIMITS.goals + 1;
  return {
    /** [stage, team] */
    reach: [stages.length, teams],
    /** [stage, team, position in its table], after any play-off */
    positions: [stages.length, teams, teams],
    /** [place, team] */
    placings: [placings.length, teams],
    /** [stage, venue, first, second, first's goals, second's goals] after 90 minutes, the sides as in the fixture */
    scorelines: [stages.length, 3, teams, teams, goals, goals],
    /** [team, goals in one match], with extra time */
    scored: [teams, 2 * goals],
    conceded: [teams, 2 * goals],
    /** [goals in a whole run], with extra time */
    totals: [2 ** 24],
    /** [team, points + POINTS_OFFSET]; empty unless the format is a league */
    points: [teams, 8192],
  };
}

/** Over all the runs of a tally, given ones included. */
export function matchesIn({ grids }: Tally): number {
  return grids.scorelines?.counts.reduce((sum, count) => sum + count, 0) ?? 0;
}
