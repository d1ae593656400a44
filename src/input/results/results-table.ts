import { InputError, type Place, type Warn } from '../../core/errors.js';
import { headingKey } from '../../core/names.js';
import { quoted } from '../../core/words.js';
import type { Score } from '../../format/format.js';
import type { ResultRow } from '../../format/result-row.js';
import { cleanText, isMissing, parseTruth, toNumber } from '../cells.js';
import type { SheetColumn } from '../sheet/layout.js';
import { Columns } from '../table/columns.js';
import { findHeader } from '../table/header.js';
import { linesOf, type TextRecord } from '../table/records.js';
import { readBody, requireColumns } from '../table/table.js';
import { parseGoals } from './result-check.js';

export type TableLayout = 'matchroll' | 'international' | 'shootouts' | 'football-data';

/** The project's own headings, each with those of football-data.co.uk and others in common use. */
const HEADINGS = {
  date: ['match date'],
  home_team: ['home', 'team1', 'HT'],
  away_team: ['away', 'team2', 'AT'],
  home_score: ['home goals', 'score1', 'FTHG', 'HG'],
  away_score: ['away goals', 'score2', 'FTAG', 'AG'],
  home_score_90: [],
  away_score_90: [],
  home_penalties: ['home pens'],
  away_penalties: ['away pens'],
  winner: [],
  stage: [],
  neutral: ['neutral venue'],
  competition: ['tournament', 'Div', 'league'],
} satisfies Record<string, string[]>;
type Heading = keyof typeof HEADINGS;

const COLUMNS = new Columns(
  Object.entries(HEADINGS).map(([name, aliases]): SheetColumn => {
    return { name, aliases, type: 'text', optional: !name.endsWith('_team') };
  }),
);

/** Prefixes of football-data.co.uk's odds, as preferred: Bet365, the market's average, Pinnacle, then other firms. */
const BOOKMAKERS = 'b365 avg bbav ps p b365c avgc psc wh bw iw lb vc gb sb'.split(' ');

/** The rows of a delimited file of matches, with their dates as written. */
export function tabledResults(text: string, file: string, warn?: Warn): { layout: TableLayout; rows: ResultRow[] } {
  const lines = linesOf(text, file);
  const header = findHeader(lines, COLUMNS, file);
  const place = { file, line: header.index + 1 };
  const keys = header.headings.map(headingKey);
  const layout = layoutOf(keys);
  const found = COLUMNS.match(header.headings, place, layout !== 'football-data');
  requireColumns(COLUMNS, found, place);
  const at = Object.fromEntries(COLUMNS.all.map((column) => [column.name, found.indexOf(column)])) as Record<
    Heading,
    number
  >;
  requireScores(at, layout, place);
  const books = BOOKMAKERS.map((firm) => ['h', 'd', 'a'].map((outcome) => keys.indexOf(firm + outcome))).filter(
    (book) => !book.includes(-1),
  );
  const ignored = header.headings.filter(
    (heading, column) => heading && !found[column] && !books.flat().includes(column),
  );
  if (layout === 'matchroll' && ignored.length > 0) {
    warn?.(`${file}: ignoring ${ignored.map(quoted).join(', ')}. A results file has ${COLUMNS.describe()}.`);
  }
  return { layout, rows: readBody(lines, header, file, warn, rowReader(at, books)) };
}

function layoutOf(keys: readonly string[]): TableLayout {
  const has = (...wanted: string[]): boolean => wanted.every((key) => keys.includes(key));
  if (has('fthg') || has('ftag') || has('div', 'hometeam') || has('hg', 'res')) return 'football-data';
  if (has('tournament', 'city', 'country')) return 'international';
  return has('firstshooter') && !has('homescore') ? 'shootouts' : 'matchroll';
}

function requireScores(at: Record<Heading, number>, layout: TableLayout, place: Place): void {
  for (const score of ['score', 'score_90', 'penalties'] as const) {
    if (at[`home_${score}`] < 0 === at[`away_${score}`] < 0) continue;
    throw new InputError(`the header has only one of home_${score} and away_${score}. Add the other.`, place);
  }
  // football-data.co.uk publishes coming fixtures without those columns.
  if (at.home_score < 0 && at.winner < 0 && layout !== 'football-data') {
    throw new InputError('the header has neither home_score and away_score nor winner. Add them.', place);
  }
}

function rowReader(at: Record<Heading, number>, books: readonly number[][]): (record: TextRecord) => ResultRow {
  // A history repeats a few hundred names, so each is cleaned once and its rows share the one string.
  const cleaned = new Map<string, string>();
  const cellAt = (cells: readonly string[], column: number): string => (column < 0 ? '' : (cells[column] ?? ''));
  const nameAt = (cells: readonly string[], column: number): string => {
    const cell = cellAt(cells, column);
    if (cell === '') return cell;
    let name = cleaned.get(cell);
    if (name === undefined) cleaned.set(cell, (name = cleanText(cell)));
    return name;
  };
  const scoreReader = (home: Heading, away: Heading) => {
    const [homeAt, awayAt] = [at[home], at[away]];
    return ({ cells, place }: TextRecord): Score | undefined => {
      if (homeAt < 0) return undefined;
      const first = cellAt(cells, homeAt);
      const second = cellAt(cells, awayAt);
      const missing = isMissing(first);
      if (missing !== isMissing(second)) {
        throw new InputError(`only one of ${home} and ${away} is given. Give both, or neither.`, place);
      }
      return missing ? undefined : [parseGoals(first, home, place), parseGoals(second, away, place)];
    };
  };
  const readScore = scoreReader('home_score', 'away_score');
  const readScore90 = scoreReader('home_score_90', 'away_score_90');
  const readPenalties = scoreReader('home_penalties', 'away_penalties');

  return (record) => {
    const { cells, place } = record;
    const row: ResultRow = { place, home: nameAt(cells, at.home_team), away: nameAt(cells, at.away_team) };
    if (!row.home || !row.away) {
      const start = quoted(cells.find(Boolean)!);
      throw new InputError(
        `the row with ${start} has no ${row.home ? 'away' : 'home'} team. Name it, or remove the row.`,
        place,
      );
    }
    const date = cellAt(cells, at.date);
    const score = readScore(record);
    const score90 = readScore90(record);
    const penalties = readPenalties(record);
    const winner = nameAt(cells, at.winner);
    const stage = nameAt(cells, at.stage);
    const neutral = cellAt(cells, at.neutral);
    const competition = nameAt(cells, at.competition);
    if (!isMissing(date)) row.date = date;
    if (score) row.score = score;
    if (score90) row.score90 = score90;
    if (penalties) row.penalties = penalties;
    if (winner && (!isMissing(winner) || winner === row.home || winner === row.away)) row.winner = winner;
    if (stage && !isMissing(stage)) row.stage = stage;
    if (!isMissing(neutral)) row.neutral = parseTruth(neutral, 'neutral', place);
    if (competition) row.competition = competition;
    for (const book of books) {
      const odds = book.map((column) => toNumber(cellAt(cells, column)));
      if (odds.every((price) => price > 1 && price < Infinity))
        return { ...row, odds: odds as [number, number, number] };
    }
    return row;
  };
}
