import type { Format } from '../../competition/format.js';
import { rowsInScope } from '../../competition/placing/scope.js';
import type { ResultRow, Ruling } from '../../competition/result-row.js';
import type { TeamNames } from '../../competition/team-names.js';
import { InputError, type Warn } from '../../core/errors.js';
import { didYouMean, foldName } from '../../core/names.js';
import { parseDay } from '../dates.js';
import { teamFinder } from '../former-names.js';
import { readResults } from '../results-file.js';
import { inlineResult } from './inline-result.js';
import { groupName } from './references.js';
import { fileBeside, type Script } from './script.js';

export interface Reading {
  dateOrder?: string;
  warn: Warn;
}

/** The scenario's own results, from its file or inline. */
export function realResults(
  script: Script,
  format: Format,
  teams: TeamNames,
  { dateOrder, warn }: Reading,
): ResultRow[] {
  const { file, placeOf } = script;
  const { results = [], 'date-order': order = dateOrder } = file;
  const rows =
    typeof results === 'string'
      ? readResults(fileBeside(script, results, placeOf(['results'])), { dateOrder: order, warn }).rows
      : results.map((row, index) => inlineResult(row, placeOf(['results', index]), order));
  return rowsInScope(underOwnNames(withinDates(rows, script, { dateOrder, warn }), teams), format, teams, [], warn);
}

/** The rows within the scenario's `dates`, if it states any. */
export function withinDates(rows: ResultRow[], { file, placeOf }: Script, { dateOrder, warn }: Reading): ResultRow[] {
  const [from, to] = (['from', 'to'] as const).map((end) => {
    const written = file.dates?.[end];
    return written && parseDay(written, placeOf(['dates', end]), file['date-order'] ?? dateOrder);
  });
  if (from && to && from > to) throw new InputError(`${from} is after ${to}. Swap them.`, placeOf(['dates']));
  const kept = rows.filter(({ date }) => date === undefined || (date >= (from ?? date) && date <= (to ?? date)));
  if (kept.length < rows.length) {
    const [leftOut, all] = [rows.length - kept.length, rows.length].map((count) => count.toLocaleString('en'));
    warn(`${rows[0]!.place.file}: left out ${leftOut} of ${all} rows, as outside the scenario's dates.`);
  }
  return kept;
}

/** The rows with each team that the scenario knows spelt its way. Other names stay, to be refused or left out. */
export function underOwnNames(rows: readonly ResultRow[], teams: TeamNames): ResultRow[] {
  const find = teamFinder(teams);
  const own = (name: string, date?: string): string => teams.names[find(name, date) ?? -1] ?? name;
  return rows.map((row) => ({
    ...row,
    home: own(row.home, row.date),
    away: own(row.away, row.date),
    ...(row.winner !== undefined && { winner: own(row.winner, row.date) }),
  }));
}

export function realRulings({ file, placeOf }: Script, format: Format, teams: TeamNames, reading: Reading): Ruling[] {
  const steps = format.steps.filter(({ kind }) => kind !== 'tie');
  return (file.rulings ?? []).map((ruling, index) => {
    const place = placeOf(['rulings', index]);
    const step = steps.find(({ name }) => [ruling.in, groupName(ruling.in)].map(foldName).includes(foldName(name)));
    if (!step) {
      const remedy =
        didYouMean(
          ruling.in,
          steps.map(({ name }) => name),
        ) || ' Name one of this scenario.';
      throw new InputError(`there is no group, ranking or draw "${ruling.in}".${remedy}`, place);
    }
    return {
      place,
      date: parseDay(ruling.date, place, file['date-order'] ?? reading.dateOrder),
      step: step.name,
      order: ruling.order.map((name) => teams.names[teams.require(name, place)]!),
      by: ruling.by ?? (step.kind === 'draw' ? 'draw' : 'lots'),
    };
  });
}
