import type { Scenario } from '../../competition/scenario.js';
import { TeamNames } from '../../competition/team-names.js';
import { describePlace, InputError, type Warn } from '../../core/errors.js';
import { parseRuns, parseSeed } from '../../core/quantities.js';
import type { Model, SheetContext } from '../../models/model.js';
import { loadModel } from '../../models/registry.js';
import type { OwnModel } from '../../models/scorelines/tabulate.js';
import { applySettings, type RawSheet, readSheet, resolveSheet } from '../sheet.js';
import { allocationReader } from './allocation.js';
import { compileFormat } from './compile.js';
import { realResults, realRulings } from './real.js';
import { rosterOf } from './roster.js';
import { fileBeside, type Script } from './script.js';
import { refuseIdle, refuseUnrated, Sheets } from './sheets.js';

const USUAL_SEED = 1;
const USUAL_RUNS = 1_000_000;

/** What the command line's flags change, under the same names. */
export interface LoadOptions {
  /** A team sheet in place of the scenario's. */
  teams?: string;
  /** A model in place of the scenario's: its name, or a function of your own that gives scoreline probabilities. */
  model?: string | OwnModel;
  /** Ratings to change, as `Haiti.defence=C`. */
  set?: readonly string[];
  /** Fixes the scenario's real results up to and including this day. */
  asOf?: string;
  /** A file of results to fix, real or imagined. */
  results?: string;
  /** How to read dates such as 03/04/05: dmy, mdy or ymd. */
  dateOrder?: string;
  warn?: Warn;
}

/** A scenario without ratings or fixed results. `context` is what its model needs to read a sheet. */
export type Competition = Omit<Scenario, 'ratings' | 'ratingsSource' | 'fixed'> & { context: SheetContext };

interface Parts {
  competition: Competition;
  model: Model;
  sheets: Sheets;
}

/** Everything but the ratings. It opens a sheet only for `all`, or if the scenario's own is to be `rated` next. */
export async function compileScript(script: Script, options: LoadOptions, rated = false): Promise<Parts> {
  const { file, placeOf, name, source } = script;
  const { warn = (): void => {}, dateOrder } = options;
  const seed = String(parseSeed(file.seed ?? USUAL_SEED, placeOf(['seed'])));
  const runs = parseRuns(file.runs ?? USUAL_RUNS, placeOf(['runs']));
  const sheets = new Sheets(script);
  const isOwn = typeof options.model === 'function';
  const modelName = typeof options.model === 'function' ? 'scorelines' : (options.model ?? sheets.ownModel);
  const model = await loadModel(modelName, { file: '--model' });
  const givenSheet = (): RawSheet | undefined =>
    options.teams === undefined ? undefined : readGivenSheet(options.teams, model);
  const roster = await rosterOf(file, placeOf, () => sheets.everyone(givenSheet, isOwn));
  const teams = new TeamNames(roster.teams);
  // A misspelt team would otherwise first show as an unknown host, or in some other innocent line.
  if (rated) refuseUnrated(sheets.sheet(model), roster, teams);
  const format = compileFormat(
    file,
    teams,
    placeOf,
    allocationReader((path, place) => fileBeside(script, path, place)),
  );
  if (rated) refuseIdle(sheets.sheet(model), teams);
  for (const idle of roster.idle) {
    warn(`${describePlace(placeOf(['aliases', idle]))}: "${idle}" has aliases, but plays in no stage.`);
  }
  const results = realResults(script, format, teams, { dateOrder, warn });
  const rulings = realRulings(script, format, teams, { dateOrder, warn });
  const competition: Competition = {
    version: 1,
    name,
    title: file.title ?? name,
    notes: [file.notes ?? []].flat(),
    seed,
    runs,
    teams: roster.teams,
    model: model.name,
    format,
    ...(results.length + rulings.length > 0 && { real: { results, rulings } }),
    changes: model.name === sheets.ownModel ? [] : ['--model', model.name],
    source,
    context: sheets.context(model.name, teams, warn),
  };
  return { competition, model, sheets };
}

/** The scenario with its ratings, and no result fixed yet. */
export async function rateScript(script: Script, options: LoadOptions): Promise<Scenario> {
  const rated = options.teams === undefined && typeof options.model !== 'function';
  const { competition, model, sheets } = await compileScript(script, options, rated);
  const { context, ...scenario } = competition;
  const { teams, warn } = context;
  const sets = [options.set ?? []].flat();
  if (typeof options.model === 'function') {
    if (sets.length > 0)
      throw new InputError('a model of your own has no ratings to set. Change the function instead.');
    const { tabulate } = await import('../../models/scorelines/tabulate.js');
    return { ...scenario, ratings: tabulate(options.model, teams.names), ratingsSource: 'unstated' };
  }
  const written = options.teams === undefined ? sheets.sheet(model) : readGivenSheet(options.teams, model);
  if (options.teams !== undefined) scenario.changes.push('--teams', options.teams);
  scenario.changes.push(...sets.flatMap((setting) => ['--set', setting]));
  const sheet = applySettings(written, sets, model, teams);
  const ratings = await model.read(resolveSheet(sheet, model, teams, warn), context);
  return { ...scenario, ratings, ratingsSource: sheet.source };
}

/** Reads the sheet of `--teams`. Missing columns most often mean that it was written for another model. */
function readGivenSheet(path: string, model: Model): RawSheet {
  try {
    return readSheet(path, model);
  } catch (error) {
    if (error instanceof InputError && error.message.includes('the header has no')) {
      error.message += ` If the sheet is not for ${model.name}, name its model with --model.`;
    }
    throw error;
  }
}
