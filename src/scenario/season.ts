import { median } from 'simple-statistics';
import type { Cell, DataTable } from '../core/data-table.js';
import { describePlace, InputError, type Warn } from '../core/errors.js';
import { byName, didYouMean } from '../core/names.js';
import { LIMITS } from '../format/format.js';
import type { ResultRow } from '../format/result-row.js';

/** A club plays each other twice, and the format's limit on matches comes first. */
const MOST_CLUBS = Math.floor((1 + Math.sqrt(1 + 4 * LIMITS.matches)) / 2);

/** An unplayed row may be repeated, since a postponed match is often listed again on its new date. */
function checkPlayedOnce(rows: readonly ResultRow[]): void {
  const played = new Map<string, ResultRow>();
  for (const row of rows) {
    const { home, away, score, winner, place } = row;
    if (!score && winner !== undefined)
      throw new InputError(`${home} v ${away} has a winner but no score. Give its score.`, place);
    if (!score) continue;
    const earlier = played.get(`${home}\n${away}`);
    played.set(`${home}\n${away}`, row);
    if (!earlier) continue;
    throw new InputError(
      `${home} v ${away} was already played (${describePlace(earlier.place)}), so this is not one double round robin. ` +
        'Move other seasons to a `history` file, or write a scenario with more "legs".',
      place,
    );
  }
}

/** The clubs of a double round robin, by name. A club with few rows gets a warning, since a slip of the pen makes one. */
export function clubsOfSeason(file: string, rows: readonly ResultRow[], warn?: Warn): string[] {
  checkPlayedOnce(rows);
  const counts = new Map<string, number>();
  for (const club of rows.flatMap(({ home, away }) => [home, away])) counts.set(club, (counts.get(club) ?? 0) + 1);
  const clubs = [...counts.keys()].sort(byName);
  if (clubs.length < 2 || clubs.length > MOST_CLUBS) {
    throw new InputError(`this file has ${clubs.length} teams. Give a season of 2 to ${MOST_CLUBS}.`, { file });
  }
  const usual = median([...counts.values()]);
  for (const club of clubs.filter((name) => counts.get(name)! < usual / 2)) {
    const guess = didYouMean(
      club,
      clubs.filter((other) => other !== club),
    );
    warn?.(`${file}: ${club} has only ${counts.get(club)} of the rows, where most clubs have ${usual}.${guess}`);
  }
  return clubs;
}

/** Rows as a results file in matchroll's own layout, in an order that does not depend on theirs. Empty columns are left out. */
export function resultsTable(rows: readonly ResultRow[]): DataTable {
  const pair = (
    name: string,
    of: (row: ResultRow) => readonly number[] | undefined,
  ): [string, (row: ResultRow) => Cell | undefined][] => [
    [`home_${name}`, (row) => of(row)?.[0]],
    [`away_${name}`, (row) => of(row)?.[1]],
  ];
  const all: ReturnType<typeof pair> = [
    ['date', ({ date }) => date],
    ['home_team', ({ home }) => home],
    ['away_team', ({ away }) => away],
    ...pair('score', ({ score }) => score),
    ...pair('score_90', ({ score90 }) => score90),
    ...pair('penalties', ({ penalties }) => penalties),
    ['winner', ({ winner }) => winner],
    ['status', ({ status }) => status],
    ...pair('xg', ({ xg }) => xg),
    ...pair('shots', ({ shots }) => shots),
    ...pair('on_target', ({ onTarget }) => onTarget),
    ['home_odds', ({ odds }) => odds?.[0]],
    ['draw_odds', ({ odds }) => odds?.[1]],
    ['away_odds', ({ odds }) => odds?.[2]],
  ];
  const columns = all.filter(([, cell], at) => at < 5 || rows.some((row) => cell(row) !== undefined));
  const sorted = rows.toSorted(
    (a, b) => byName(a.date ?? '', b.date ?? '') || byName(a.home, b.home) || byName(a.away, b.away),
  );
  return {
    name: 'results',
    columns: columns.map(([name]) => ({ name, type: 'text' })),
    rows: sorted.map((row) => columns.map(([, cell]) => cell(row) ?? null)),
  };
}
