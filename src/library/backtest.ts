import { basename } from 'node:path';
import { summariseBacktest, type TestedScenario } from '../calibrate/backtest-summary.js';
import type { Backtest } from '../calibrate/calibration.js';
import { dateOfDay, matchesBefore } from '../calibrate/record.js';
import { fieldFromFixtures, type Trial, walkForward } from '../calibrate/walk-forward.js';
import { leagueOf } from '../competition/grids.js';
import { InputError } from '../core/errors.js';
import { foldName } from '../core/names.js';
import {
  dayOfFlag,
  fieldOf,
  type FitOptions,
  fittedModel,
  type HistoryFile,
  isOfClubs,
  isResultsFile,
  joinHistory,
  methodOf,
  ownMatches,
  readHistory,
  requireDates,
  rosterOf,
} from './history.js';
import { loadCompetition } from './load-scenario.js';

export interface BacktestOptions extends FitOptions {
  /** Score only the matches of this day and later. Needed when there is no scenario. */
  from?: string;
  /** Score only the matches up to and including this day. */
  to?: string;
}

/** As day numbers. No rating learns from `before` onward. */
interface Span {
  from: number;
  to: number;
  before: number;
}

function requireHistory({ record, tested, frozenAt }: Trial, name: string): void {
  const last = Math.min(frozenAt, tested.at(-1)!.day);
  if (matchesBefore(record.matches, last).length > 0) return;
  const remedy = 'Give earlier matches with --history FILE.';
  throw new InputError(`there is no match before ${dateOfDay(last)} to forecast ${name} from. ${remedy}`);
}

/** A tournament is forecast from before its first match, and a league from before each match day. */
async function testScenario(
  scenario: string,
  files: readonly HistoryFile[],
  span: Span,
  options: BacktestOptions & { model: string },
): Promise<TestedScenario> {
  const { model, dateOrder, warn } = options;
  const competition = await loadCompetition(scenario, { model, dateOrder, warn });
  const { name, real, format, context, source } = competition;
  const rows = real?.results ?? [];
  requireDates(rows);
  const record = joinHistory(ownMatches(competition, rows), files, rosterOf(context.teams), warn);
  const own = record.matches.filter(
    (match) => match.source === 0 && Math.max(match.first, match.second) < format.teams,
  );
  const tested = own.filter(({ day }) => day >= span.from && day <= span.to);
  if (tested.length === 0) {
    const remedy = own.length > 0 ? 'Check --from and --to.' : 'Give the scenario its "results".';
    throw new InputError(`there are no real matches to score. ${remedy}`, { file: source });
  }
  const field = fieldOf(competition);
  const isLeague = leagueOf(format) !== undefined && field.homeSides;
  const trial = {
    record,
    tested,
    frozenAt: Math.min(span.before, isLeague ? Infinity : own[0]!.day),
    fieldOf: () => field,
    method: methodOf(fittedModel(competition.model), isOfClubs(files, field.homeSides) ? 'clubs' : 'nations', options),
  };
  requireHistory(trial, name);
  return { scenario: name, forecasts: walkForward(trial, (message) => warn?.(`${name}: ${message}`)) };
}

/** Forecasts the history's own later matches, refitting before each match day. */
function testHistory(
  files: readonly HistoryFile[],
  span: Span,
  options: BacktestOptions & { model: string },
): TestedScenario[] {
  const record = joinHistory({ rows: [] }, files, { names: [], find: () => undefined }, options.warn);
  const { matches } = record;
  const tested = matches.filter(({ day }) => day >= span.from && day <= span.to);
  if (tested.length === 0) {
    const [first, last] = [matches[0], matches.at(-1)];
    const held = first && last ? `runs from ${dateOfDay(first.day)} to ${dateOfDay(last.day)}` : 'has no played match';
    throw new InputError(`there is no match to score in that span: the history ${held}.`, { file: '--from' });
  }
  const ofClubs = isOfClubs(
    files,
    matches.every(({ atHome }) => atHome),
  );
  const trial: Trial = {
    record,
    tested,
    frozenAt: span.before,
    fieldOf: (round) => fieldFromFixtures(matches, round, ofClubs),
    method: methodOf(fittedModel(options.model), ofClubs ? 'clubs' : 'nations', options),
  };
  requireHistory(trial, 'the history');
  const all = walkForward(trial, options.warn);
  const names = files.map(({ file }) => basename(file).replace(/(?<=.)\.[^.]*$/, ''));
  return files
    .map(({ file }, at) => ({
      // Seasons are often kept as 1314/E0.csv and 1415/E0.csv.
      scenario: names.filter((name) => name === names[at]).length > 1 ? file : names[at]!,
      forecasts: all.filter(({ match }) => match.source === at + 1),
    }))
    .filter(({ forecasts }) => forecasts.length > 0);
}

/** The first scenario's model, unless that cannot forecast from scores alone. */
async function usualModel(scenario: string | undefined, { dateOrder }: BacktestOptions): Promise<string> {
  const own = scenario === undefined ? undefined : (await loadCompetition(scenario, { dateOrder })).model;
  return own === 'world-cup-dice' ? own : 'poisson';
}

/**
 * Scores forecasts that were made from earlier matches only: of the real matches of `scenarios`, given by path or
 * bundled name, or with no scenario, of the history itself from `options.from`. It writes no file.
 */
export async function backtest(
  scenarios: string | readonly string[],
  options: BacktestOptions = {},
): Promise<Backtest> {
  const { dateOrder } = options;
  const given = [...new Set([scenarios].flat())];
  const named = given.filter((scenario) => !isResultsFile(scenario));
  const history = [options.history ?? [], given.filter(isResultsFile)].flat();
  if (named.length === 0 && (history.length === 0 || options.from === undefined)) {
    throw new InputError(
      'name a scenario to test, or give --history FILE with --from DATE, the first day to forecast.',
    );
  }
  const span = {
    from: dayOfFlag(options.from, '--from', dateOrder) ?? -Infinity,
    to: dayOfFlag(options.to, '--to', dateOrder) ?? Infinity,
    before: dayOfFlag(options.before, '--before', dateOrder) ?? Infinity,
  };
  const model = fittedModel(foldName(options.model ?? (await usualModel(named[0], options))));
  const files = readHistory({ ...options, history });
  const tested = named.length === 0 ? testHistory(files, span, { ...options, model }) : [];
  for (const scenario of named) tested.push(await testScenario(scenario, files, span, { ...options, model }));
  return summariseBacktest(model, tested);
}
