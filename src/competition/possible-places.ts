import type { Criterion, Measure, Pool, Table } from './format.js';
import type { GivenMatch } from './given.js';
import type { Score } from './match-model.js';
import type { Ranking } from './ranking.js';
import { standingsAmong, tableStandings } from './standings.js';
import type { TeamId } from './team.js';
import { rankByChain } from './tie-breaks.js';

/** With up to this many matches to come, every way they can go is tried: at most 3^7 = 2,187. */
const MOST_ENUMERATED = 7;

const WIN_DRAW_LOSS: Score[] = [
  [1, 0],
  [0, 0],
  [0, 1],
];

/** For each place, the teams that may take it: the whole of a level set may take any of its places. */
export function placesOf(ranking: Ranking): TeamId[][] {
  const places = ranking.teams().map((team) => [team]);
  for (const set of ranking.levelSets()) places.fill(ranking.teams(set), set.start, set.end);
  return places;
}

/**
 * For each place of an unfinished table, the teams that may yet take it, and the most points each team can reach.
 * A margin of goals can always be made up, so it never rules a team out.
 */
export function possiblePlaces(
  table: Table,
  teams: readonly TeamId[],
): { places: TeamId[][]; mostPoints: Map<TeamId, number> } {
  const played = table.given?.matches ?? [];
  const done = new Set(played.map(({ fixture }) => fixture));
  const toCome = table.fixtures.filter((_, at) => !done.has(at)).map(([a, b]) => [teams[a]!, teams[b]!] as const);
  const awards = Object.values(table.points);
  const ranges = tableStandings(table, teams, played).map(({ team, points }) => {
    const left = toCome.filter((sides) => sides.includes(team)).length;
    return { team, least: points + left * Math.min(...awards), most: points + left * Math.max(...awards) };
  });
  const mostPoints = new Map(ranges.map(({ team, most }) => [team, most]));
  const chain = withoutGoals(table.chain);
  if (toCome.length <= MOST_ENUMERATED) return { places: enumerate(table, teams, chain, played, toCome), mostPoints };

  const pointsFirst = chain[0]?.by === 'points' && chain[0].from === undefined && chain[0].across === undefined;
  const places = teams.map((): TeamId[] => []);
  for (const { team, least, most } of ranges) {
    const above = pointsFirst ? ranges.filter((other) => other.least > most).length : 0;
    const below = pointsFirst ? ranges.filter((other) => other.most < least).length : 0;
    for (let place = above; place < teams.length - below; place++) places[place]!.push(team);
  }
  return { places, mostPoints };
}

function enumerate(
  table: Table,
  teams: readonly TeamId[],
  chain: readonly Criterion[],
  played: readonly GivenMatch[],
  toCome: readonly (readonly [TeamId, TeamId])[],
): TeamId[][] {
  const places = teams.map(() => new Set<TeamId>());
  const matches = [...played];
  const visit = (at: number): void => {
    if (at === toCome.length) {
      const { ranking } = rankByChain(tableStandings(table, teams, matches), chain, {
        miniTable: (level) => standingsAmong(level, matches, table.points),
        earlierPlace: () => undefined,
      });
      placesOf(ranking).forEach((level, place) => level.forEach((team) => places[place]!.add(team)));
      return;
    }
    for (const score of WIN_DRAW_LOSS) {
      matches[played.length + at] = { first: toCome[at]![0], second: toCome[at]![1], score };
      visit(at + 1);
    }
  };
  visit(0);
  return places.map((place) => [...place]);
}

/** For each place of a pool, the teams that may take it. `entrants` has each one's hopefuls, with their ranks from 0. */
export function possiblePoolPlaces(
  { places, allocation }: Pool,
  entrants: readonly { team: TeamId; best: number; worst: number }[][],
): TeamId[][] {
  const mayPass = entrants.map((hopefuls) => hopefuls.filter(({ best }) => best < places.length));
  const rows = allocation?.filter((row) =>
    entrants.every((hopefuls, entrant) =>
      row.includes(entrant) ? mayPass[entrant]!.length > 0 : hopefuls.some(({ worst }) => worst >= places.length),
    ),
  );
  return places.map((_, place) => {
    const hopefuls = rows
      ? [...new Set(rows.map((row) => row[place]!))].flatMap((entrant) => mayPass[entrant]!)
      : entrants.flat().filter(({ best, worst }) => best <= place && place <= worst);
    return [...new Set(hopefuls.map(({ team }) => team))];
  });
}

/** As much of a chain as wins, draws and losses settle by themselves. */
function withoutGoals(chain: readonly Criterion[]): Criterion[] {
  const settled = (by: Measure | Criterion['by']): boolean => by === 'points' || by === 'wins';
  const kept: Criterion[] = [];
  for (const criterion of chain) {
    if (criterion.by === 'head-to-head') {
      const cut = criterion.measures.findIndex((measure) => !settled(measure));
      if (cut >= 0) return [...kept, { ...criterion, measures: criterion.measures.slice(0, cut), again: false }];
    } else if (!settled(criterion.by) && criterion.by !== 'number') break;
    kept.push(criterion);
  }
  return kept;
}
