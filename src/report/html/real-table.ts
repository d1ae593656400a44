import { leagueOf } from '../../format/grids.js';
import { TeamNames } from '../../format/team-names.js';
import { prospectsOf } from '../../played/prospects.js';
import type { Scenario } from '../../scenario/scenario.js';

/** `position` is from 0, and absent where the scores alone do not settle it. */
export type RealTable = Map<string, { points: number; position?: number }>;

/** How a league really ended, by team. Empty for a cup, or a league that is not over. */
export function realTable({ format, teams, real }: Scenario): RealTable {
  const league = leagueOf(format);
  if (!league || !real?.outcome) return new Map();
  const names = new TeamNames(teams);
  // A table's ranking asks who played whom, but not in which fixture.
  const matches = real.results.flatMap(({ home, away, score }, fixture) =>
    score ? [{ fixture, first: names.require(home), second: names.require(away), score }] : [],
  );
  const table = prospectsOf(format).finishedTable({ ...league, given: { matches } });
  if (!table) return new Map();
  return new Map(
    table.ranking.order.map(({ team, points }) => {
      const position = table.places.findIndex((hopefuls) => hopefuls.length === 1 && hopefuls[0] === team);
      return [teams[team]!.name, position < 0 ? { points } : { points, position }];
    }),
  );
}
