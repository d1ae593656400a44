import { FIRST_AT_HOME, type Fixture, type MatchOdds, NEUTRAL, type Scoreline } from '../../format/match-model.js';
import { listScorelines, type ScoreGrid } from '../shared/score-grid.js';

/** The odds of one match, from the side of the team named first. Each grid sums to 1. */
export interface TabulatedMatch {
  normalTime: ScoreGrid;
  extraTime: ScoreGrid;
  shootOut: number;
}

/** A user's model as plain data, so that it can go to other threads and machines. */
export interface ScorelineRatings {
  /** Each distinct set of odds, once. */
  matches: TabulatedMatch[];
  /** `home[host][visitor]` indexes `matches`. A team against itself is -1. */
  home: number[][];
  /** `neutral[first][second]` likewise, where `first < second`. The rest are -1. */
  neutral: number[][];
}

function columnsOf(grid: ScoreGrid): number {
  return Math.max(...grid.map((row) => row.length));
}

function transpose(grid: ScoreGrid): ScoreGrid {
  return Array.from({ length: columnsOf(grid) }, (_, y) => grid.map((row) => row[y] ?? 0));
}

export function swapSides({ normalTime, extraTime, shootOut }: TabulatedMatch): TabulatedMatch {
  return { normalTime: transpose(normalTime), extraTime: transpose(extraTime), shootOut: 1 - shootOut };
}

function listGrid(grid: ScoreGrid): Scoreline[] {
  return listScorelines(grid.length, columnsOf(grid), (x, y) => grid[x]![y] ?? 0);
}

export function tabulatedOdds(
  { matches, home, neutral }: ScorelineRatings,
  { first, second, venue }: Fixture,
): MatchOdds {
  const table = venue === NEUTRAL ? neutral : home;
  const asAsked = venue === NEUTRAL ? first < second : venue === FIRST_AT_HOME;
  const match = asAsked ? matches[table[first]![second]!]! : swapSides(matches[table[second]![first]!]!);
  return { normalTime: listGrid(match.normalTime), extraTime: listGrid(match.extraTime), shootOut: match.shootOut };
}
