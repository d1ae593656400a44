import type { Place } from '../../core/errors.js';
import { foldName } from '../../core/names.js';
import type { ResultRow } from '../../format/result-row.js';
import { type DateOrder, isIsoDay, parseDateOrder, parseDays } from '../dates.js';
import { looksLikeJson } from '../document.js';
import type { Reading } from '../files.js';
import { openfootballRows } from './openfootball.js';
import { checkResult } from './result-check.js';
import { tabledResults, type TableLayout } from './results-table.js';

export interface ResultsFile {
  /** `shootouts` is the international data set's list of winners, which holds no scores. */
  layout: TableLayout | 'openfootball';
  /** In the file's order, unplayed fixtures included. */
  rows: ResultRow[];
}

/** Reads matches in any known layout, which it recognises from the content. */
export function readResults(path: string, { files, dateOrder, warn }: Reading): ResultsFile {
  const order = parseDateOrder(dateOrder);
  const text = files.text(path);
  const { layout, rows }: ResultsFile = looksLikeJson(text)
    ? { layout: 'openfootball', rows: openfootballRows(text, path) }
    : tabledResults(text, path, warn);
  settleDates(rows, order, layout === 'football-data' ? 'dmy' : undefined);
  settleSpellings(rows);
  rows.forEach(checkResult);
  const shootouts = files.beside(path, 'shootouts.csv');
  if (layout === 'international' && files.exists(shootouts))
    addShootOuts(rows, files.text(shootouts), shootouts, order);
  return { layout, rows };
}

function settleDates(rows: readonly ResultRow[], order?: DateOrder, usual?: DateOrder): void {
  const written = new Map<string, Place>();
  for (const { date, place } of rows) if (date !== undefined && !written.has(date)) written.set(date, place);
  for (const date of written.keys()) if (isIsoDay(date)) written.delete(date);
  const days = parseDays(written, order, usual);
  if (days.size > 0) for (const row of rows) if (row.date !== undefined) row.date = days.get(row.date) ?? row.date;
}

/** A team written in several letter cases, or with and without accents or a full stop, takes its commonest spelling. */
function settleSpellings(rows: readonly ResultRow[]): void {
  const counts = new Map<string, number>();
  for (const { home, away } of rows) {
    counts.set(home, (counts.get(home) ?? 0) + 1);
    counts.set(away, (counts.get(away) ?? 0) + 1);
  }
  const keyOf = (name: string): string => foldName(name).replace(/\.$/, '');
  const commonest = new Map<string, string>();
  for (const [name] of [...counts].sort(([, a], [, b]) => b - a)) {
    if (!commonest.has(keyOf(name))) commonest.set(keyOf(name), name);
  }
  if (commonest.size === counts.size) return;
  const spellings = new Map([...counts.keys()].map((name) => [name, commonest.get(keyOf(name))!]));
  for (const row of rows) [row.home, row.away] = [spellings.get(row.home)!, spellings.get(row.away)!];
}

function addShootOuts(rows: readonly ResultRow[], text: string, path: string, order?: DateOrder): void {
  const { rows: shootOuts } = tabledResults(text, path);
  settleDates(shootOuts, order);
  const folded = new Map<string, string>();
  const fold = (name: string): string => folded.get(name) ?? folded.set(name, foldName(name)).get(name)!;
  const keyOf = ({ date, home, away }: ResultRow): string =>
    fold(home) < fold(away) ? `${date}\n${fold(home)}\n${fold(away)}` : `${date}\n${fold(away)}\n${fold(home)}`;
  const winners = new Map(shootOuts.map((row) => [keyOf(row), row.winner]));
  const days = new Set(shootOuts.map(({ date }) => date));
  for (const row of rows) {
    const winner = row.score && days.has(row.date) ? winners.get(keyOf(row)) : undefined;
    if (winner === undefined || row.winner !== undefined) continue;
    row.winner = winner;
    checkResult(row);
  }
}

/** Whether a command's `<scenario>` is a file of matches instead. */
export function isResultsFile(scenario: string): boolean {
  return /\.(csv|tsv|txt)$/i.test(scenario);
}
