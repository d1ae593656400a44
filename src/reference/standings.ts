import type { GivenMatch, Measure, Score, Table, TeamId } from '../format/format.js';

/** A team's line in a table. */
export interface Standing {
  team: TeamId;
  wins: number;
  draws: number;
  losses: number;
  scored: number;
  conceded: number;
  points: number;
}

/** More is better. Division is correctly rounded, so equal goal averages are equal numbers. */
export const MEASURES: Record<Measure, (standing: Standing) => number> = {
  points: ({ points }) => points,
  wins: ({ wins }) => wins,
  'goal-difference': ({ scored, conceded }) => scored - conceded,
  goals: ({ scored }) => scored,
  'goal-average': ({ scored, conceded }) => (scored === conceded ? 1 : scored / conceded),
};

/** The score at the end of play: with extra time, without the shoot-out. */
export function finalScore({ score, extraTime }: GivenMatch): Score {
  return extraTime ? [score[0] + extraTime[0], score[1] + extraTime[1]] : score;
}

/** The lines of `teams`, in that order, over the matches among them alone. */
export function standingsAmong(
  teams: readonly TeamId[],
  matches: readonly GivenMatch[],
  points: Table['points'],
): Standing[] {
  const standings = teams.map((team) => ({ team, wins: 0, draws: 0, losses: 0, scored: 0, conceded: 0, points: 0 }));
  const byTeam: (Standing | undefined)[] = [];
  for (const standing of standings) byTeam[standing.team] = standing;
  for (const match of matches) {
    const first = byTeam[match.first];
    const second = byTeam[match.second];
    if (!first || !second) continue;
    const score = finalScore(match);
    credit(first, score[0], score[1]);
    credit(second, score[1], score[0]);
  }
  for (const standing of standings) {
    standing.points = standing.wins * points.win + standing.draws * points.draw + standing.losses * points.loss;
  }
  return standings;
}

/** A table's own lines, which count its adjustments. */
export function tableStandings(table: Table, teams: readonly TeamId[], matches: readonly GivenMatch[]): Standing[] {
  const standings = standingsAmong(teams, matches, table.points);
  for (const { team, points } of table.adjustments) {
    const standing = standings.find((line) => line.team === team);
    if (standing) standing.points += points;
  }
  return standings;
}

function credit(standing: Standing, scored: number, conceded: number): void {
  standing.scored += scored;
  standing.conceded += conceded;
  if (scored > conceded) standing.wins++;
  else if (scored < conceded) standing.losses++;
  else standing.draws++;
}
