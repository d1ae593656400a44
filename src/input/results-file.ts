import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ResultRow } from '../competition/result-row.js';
import type { Place, Warn } from '../core/errors.js';
import { foldName } from '../core/names.js';
import { isIsoDay, parseDateOrder, parseDays, type DateOrder } from './dates.js';
import { looksLikeJson } from './json-text.js';
import { openfootballRows } from './openfootball.js';
import { checkResult } from './result-check.js';
import { tabledResults, type TableLayout } from './results-table.js';
import { readText } from './text.js';

export interface ResultsFile {
  /** `shootouts` is the international data set's list of winners, which holds no scores. */
  layout: TableLayout | 'openfootball';
  /** In the file's order, unplayed fixtures included. */
  rows: ResultRow[];
}

export interface ResultsOptions {
  /** dmy, mdy or ymd, for dates such as 03/04/05. */
  dateOrder?: string;
  warn?: Warn;
}

/** Reads matches in any known layout, which it recognises from the content. */
export function readResults(path: string, { dateOrder, warn }: ResultsOptions = {}): ResultsFile {
  const order = parseDateOrder(dateOrder);
  const text = readText(path);
  const { layout, rows }: ResultsFile = looksLikeJson(text)
    ? { layout: 'openfootball', rows: openfootballRows(text, path) }
    : tabledResults(text, path, warn);
  settleDates(rows, order, layout === 'football-data' ? 'dmy' : undefined);
  settleSpellings(rows);
  rows.forEach(checkResult);
  const shootouts = join(dirname(path), 'shootouts.csv');
  if (layout === 'international' && existsSync(shootouts)) addShootOuts(rows, shootouts, order);
  return { layout, rows };
}

function settleDates(rows: readonly ResultRow[], order?: DateOrder, usual?: DateOrder): void {
  const written = new Map<string, Place>();
  const unsettled = rows.filter(({ date }) => date !== undefined && !isIsoDay(date));
  for (const { date, place } of unsettled) if (!written.has(date!)) written.set(date!, place);
  const days = parseDays(written, order, usual);
  for (const row of unsettled) row.date = days.get(row.date!);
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

function addShootOuts(rows: readonly ResultRow[], path: string, order?: DateOrder): void {
  const { rows: shootOuts } = tabledResults(readText(path), path);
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
