import type { GivenTable, Table, TeamId } from '../format/format.js';
import { givenMatch, hasExtraTimeGoals, type NamedRow, pairKey, rowError, sideAhead } from './named-rows.js';
import type { Unplaced } from './unplaced.js';

/** Why a row cannot be one of a table's fixtures, if it cannot. It may still be a play-off, or a later tie. */
export function unfitForTable({ row, home, away, winner, role }: NamedRow, table: Table): string | undefined {
  if (!row.score) return 'a match in a table needs a score';
  if (role === 'play-off' || role === 'replay') return `no ${role} is due there`;
  if (row.penalties) return 'a match in a table has no shoot-out';
  if (winner !== undefined && sideAhead(row.score, home, away) === undefined) return 'a draw in a table has no winner';
  if (hasExtraTimeGoals(row) && !table.extraTime) return 'its matches have no extra time';
  return undefined;
}

/** Puts rows on those fixtures whose sides are certain. `teams` has the table's entrants, as far as they are known. */
export function placeFixtures(
  table: Table,
  teams: readonly (TeamId | undefined)[],
  homeSides: boolean,
  unplaced: Unplaced,
): GivenTable['matches'] {
  const byPair = new Map<number, { fixture: number; first: TeamId; second: TeamId }[]>();
  table.fixtures.forEach(([a, b], fixture) => {
    const [first, second] = [teams[a], teams[b]];
    if (first === undefined || second === undefined) return;
    const key = pairKey(first, second);
    byPair.set(key, [...(byPair.get(key) ?? []), { fixture, first, second }]);
  });
  // Where each side has a match at home, the two grounds are separate lists, and a row belongs to its home side's.
  const lists = [...byPair.values()].flatMap((fixtures) => {
    const grounds = [...new Set(fixtures.map(({ first }) => first))];
    if (!homeSides || grounds.length === 1) return [{ fixtures, ground: undefined as TeamId | undefined }];
    return grounds.map((ground) => ({ fixtures: fixtures.filter(({ first }) => first === ground), ground }));
  });
  const matches = lists.flatMap(({ fixtures, ground }) => {
    const fits = (entry: NamedRow): boolean => entry.home === (ground ?? entry.home) && !unfitForTable(entry, table);
    const rows = unplaced.between(fixtures[0]!.first, fixtures[0]!.second, table, fits);
    const taken = unplaced.take(rows, fixtures.length, table);
    return taken.map((entry, at) => {
      const { row, home, away, winner } = entry;
      if (winner !== undefined && winner !== sideAhead(row.score!, home, away)) {
        throw rowError(row, `the winner, "${row.winner}", lost by that score. Correct the winner or the score.`);
      }
      const { fixture, first } = fixtures[at]!;
      return { fixture, ...givenMatch(entry, first, ({ score }) => table.extraTime && score[0] === score[1]) };
    });
  });
  return matches.sort((a, b) => a.fixture - b.fixture);
}
