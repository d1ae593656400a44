import type { Field } from '../calibrate/field.js';
import { FITTED_MODELS, type FittedModel, type Method } from '../calibrate/fit-sheet.js';
import { dayNumber, type MatchRecord, recordOf, type Roster, type Source } from '../calibrate/record.js';
import { CLUBS, DICE_FORECAST, DICE_HINDSIGHT, HINDSIGHT, NATIONS } from '../calibrate/settings.js';
import type { ResultRow } from '../competition/result-row.js';
import type { TeamNames } from '../competition/team-names.js';
import { InputError, type Warn } from '../core/errors.js';
import { toNumber } from '../input/cells.js';
import { parseDay } from '../input/dates.js';
import { teamFinder } from '../input/former-names.js';
import { readResults, type ResultsFile } from '../input/results-file.js';
import { readTable } from '../models/world-cup-dice/ratings.js';
import { counted } from '../report/figures.js';
import type { Competition } from './load-scenario.js';

/** What `calibrate` and `backtest` both take. The names are the command line's flags. */
export interface FitOptions {
  /** The scenario's own by default. */
  model?: string;
  /** Files of earlier matches, in any layout of results. */
  history?: string | readonly string[];
  /** Learn only from matches before this day. */
  before?: string;
  /** Days over which a match loses half its weight in a forecast. */
  halfLife?: string | number;
  /** Multiplies the pull toward the average: 1 by default, from 0.01 to 100. */
  shrinkage?: string | number;
  /** How to read dates such as 03/04/05: dmy, mdy or ymd. */
  dateOrder?: string;
  warn?: Warn;
}

export type HistoryFile = ResultsFile & { file: string };

/** Whether a command's `<scenario>` is a file of matches instead. */
export function isResultsFile(scenario: string): boolean {
  return /\.(csv|tsv|txt)$/i.test(scenario);
}

export function requireDates(rows: readonly ResultRow[]): void {
  const row = rows.find(({ date, score }) => score && date === undefined);
  if (!row) return;
  throw new InputError(
    `${row.home} v ${row.away} has no date, so it cannot be placed in history. Give it one.`,
    row.place,
  );
}

export function readHistory({ history = [], dateOrder, warn }: FitOptions): HistoryFile[] {
  const files = [history].flat().map((file) => ({ file, ...readResults(file, { dateOrder, warn }) }));
  // The shoot-outs are read with the results beside them.
  const scored = files.filter(({ layout }) => layout !== 'shootouts');
  if (scored.length === 0 && files.length > 0) {
    throw new InputError(
      'this file has shoot-outs but no scores. Give results.csv, and keep this one beside it.',
      files[0],
    );
  }
  for (const { file, rows } of scored) {
    requireDates(rows);
    const unscored = rows.filter(({ score, winner }) => !score && winner !== undefined).length;
    if (unscored > 0) warn?.(`${file}: leaving out ${counted(unscored, 'row')} with a winner but no score.`);
  }
  return scored;
}

export function dayOfFlag(text: string | undefined, flag: string, dateOrder?: string): number | undefined {
  return text === undefined ? undefined : dayNumber(parseDay(text, { file: flag }, dateOrder));
}

export function rosterOf(teams: TeamNames): Roster {
  return { names: teams.names, find: teamFinder(teams) };
}

/** The record of a scenario's own matches, which are source 0, and of the history. */
export function joinHistory(own: Source, files: readonly HistoryFile[], roster: Roster, warn?: Warn): MatchRecord {
  const record = recordOf([own, ...files], roster);
  // A history that holds the scenario's own matches is usual; two that overlap may be a slip.
  const spare = record.matches.filter(({ source }) => source === 0).length;
  files.forEach(({ file }, at) => {
    const repeats = record.repeats[at + 1]!;
    if (repeats > spare) warn?.(`${file}: ${counted(repeats, 'match', 'matches')} already given, and counted once.`);
  });
  return record;
}

/** Rows of the competition itself. Where one does not say who is at home, its stage and the hosts do. */
export function ownMatches({ format, context }: Competition, rows: readonly ResultRow[]): Source {
  const find = teamFinder(context.teams);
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

export function fieldOf({ teams, format, model, context }: Competition): Field {
  return {
    teams: teams.map((_, team) => team),
    hosts: format.hosts,
    homeSides: format.stages[0]!.homeSides,
    table: model === 'world-cup-dice' ? readTable(context) : 'shifts',
  };
}

export function fittedModel(name: string): FittedModel {
  const model = FITTED_MODELS.find((known) => known === name);
  if (model) return model;
  throw new InputError(`${name} has no forecast from scores. Give ${FITTED_MODELS.join(' or ')}.`, { file: '--model' });
}

function numberOfFlag(given: string | number, flag: string, least: number, most: number): number {
  const value = typeof given === 'number' ? given : toNumber(given.trim());
  if (value >= least && value <= most) return value;
  throw new InputError(`"${given}" will not do. Give a number from ${least} to ${most}.`, { file: flag });
}

/** Whether a history is of clubs. Its layout tells, or else whether the matches to forecast have home sides. */
export function isOfClubs(files: readonly HistoryFile[], homeSides: boolean): boolean {
  if (files.some(({ layout }) => layout === 'international')) return false;
  return homeSides || files.some(({ layout }) => layout === 'football-data');
}

export function methodOf(
  model: FittedModel,
  kind: 'hindsight' | 'nations' | 'clubs',
  { halfLife, shrinkage = 1 }: FitOptions,
): Method {
  if (kind === 'hindsight' && halfLife !== undefined) {
    throw new InputError('a hindsight fit weighs every match alike. Add --history or --before for a forecast.', {
      file: '--half-life',
    });
  }
  const usual = { hindsight: HINDSIGHT, nations: NATIONS, clubs: CLUBS }[kind];
  const dice = kind === 'hindsight' ? DICE_HINDSIGHT : DICE_FORECAST;
  const pull = numberOfFlag(shrinkage, '--shrinkage', 0.01, 100);
  return {
    model,
    source: kind === 'hindsight' ? kind : 'forecast',
    settings: {
      ...usual,
      halfLife: halfLife === undefined ? usual.halfLife : numberOfFlag(halfLife, '--half-life', 1, 1_000_000),
      strengthSpread: usual.strengthSpread / Math.sqrt(pull),
      opennessSpread: usual.opennessSpread / Math.sqrt(pull),
    },
    dice: { ...dice, perTeam: dice.perTeam * pull },
  };
}
