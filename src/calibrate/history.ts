import { dayNumber } from '../core/days.js';
import { InputError, optionPlace, type Warn } from '../core/errors.js';
import type { OptionName } from '../core/options.js';
import { counted, matchCount } from '../core/words.js';
import type { Format } from '../format/format.js';
import type { ResultRow } from '../format/result-row.js';
import type { TeamNames } from '../format/team-names.js';
import { parseDay } from '../input/dates.js';
import type { Reading } from '../input/files.js';
import { teamFinder } from '../input/results/former-names.js';
import { readResults, type ResultsFile } from '../input/results/results-file.js';
import type { FitOptions } from './fitter.js';
import { type KnownTeams, type MatchRecord, type MatchSource, recordOf } from './record.js';

export type HistoryFile = ResultsFile & { file: string };

export function requireDates(rows: readonly ResultRow[]): void {
  const row = rows.find(({ date, score }) => score && date === undefined);
  if (!row) return;
  throw new InputError(
    `${row.home} v ${row.away} has no date, so it cannot be placed in history. Give it one.`,
    row.place,
  );
}

export function readHistory(history: FitOptions['history'] = [], reading: Reading): HistoryFile[] {
  const files = [history].flat().map((file) => ({ file, ...readResults(file, reading) }));
  // The shoot-outs are read with the results beside them.
  const scored = files.filter(({ layout }) => layout !== 'shootouts');
  if (scored.length === 0 && files.length > 0) {
    throw new InputError('this file has shoot-outs but no scores. Give results.csv, and keep this one beside it.', {
      file: files[0]!.file,
    });
  }
  for (const { file, rows } of scored) {
    requireDates(rows);
    const unscored = rows.filter(({ score, winner }) => !score && winner !== undefined).length;
    if (unscored > 0) reading.warn?.(`${file}: leaving out ${counted(unscored, 'row')} with a winner but no score.`);
  }
  return scored;
}

export function dayOfOption(text: string | undefined, option: OptionName, dateOrder?: string): number | undefined {
  return text === undefined ? undefined : dayNumber(parseDay(text, optionPlace(option), dateOrder));
}

export function knownTeams(teams: TeamNames): KnownTeams {
  return { names: teams.names, find: teamFinder(teams) };
}

/** The record of a scenario's own matches, which are source 0, and of the history. */
export function joinHistory(
  own: MatchSource,
  files: readonly HistoryFile[],
  roster: KnownTeams,
  warn?: Warn,
): MatchRecord {
  const record = recordOf([own, ...files], roster);
  // A history that holds the scenario's own matches is usual; two that overlap may be a slip.
  const spare = record.matches.filter(({ source }) => source === 0).length;
  files.forEach(({ file }, at) => {
    const repeats = record.repeats[at + 1]!;
    if (repeats > spare) warn?.(`${file}: ${matchCount(repeats)} already given, and counted once.`);
  });
  return record;
}

/** Rows of the competition itself. Where one does not say who is at home, its stage and the hosts do. */
export function ownMatches(format: Format, teams: TeamNames, rows: readonly ResultRow[]): MatchSource {
  const find = teamFinder(teams);
  const isHost = (name: string, date?: string): boolean => format.hosts.includes(find(name, date) ?? -1);
  return {
    rows,
    homeSide({ home, away, date, stage, neutral }) {
      if (neutral) return 'neither';
      if ((format.stages.find(({ name }) => name === stage) ?? format.stages[0]!).homeSides) return 'home';
      if (isHost(home, date) !== isHost(away, date)) return isHost(home, date) ? 'home' : 'away';
      return neutral === false ? 'home' : 'neither';
    },
  };
}

/** Whether a history is of clubs. Its layout tells, or else whether the matches to forecast have home sides. */
export function forecastKind(files: readonly HistoryFile[], homeSides: boolean): 'clubs' | 'nations' {
  if (files.some(({ layout }) => layout === 'international')) return 'nations';
  return homeSides || files.some(({ layout }) => layout === 'football-data') ? 'clubs' : 'nations';
}
