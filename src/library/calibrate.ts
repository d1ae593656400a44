import type { Calibration } from '../calibrate/calibration.js';
import { diceSheet, poissonSheet, type Sheet } from '../calibrate/fit-sheet.js';
import { assess } from '../calibrate/lesson.js';
import { THREE_FOR_A_WIN } from '../calibrate/scores.js';
import type { RatingsSource } from '../competition/scenario.js';
import { InputError } from '../core/errors.js';
import { foldName } from '../core/names.js';
import type { PoissonRatings } from '../models/poisson/odds.js';
import type { DiceRatings } from '../models/world-cup-dice/ratings.js';
import type { CardOptions } from './calibrate-cards.js';
import { isResultsFile } from './history.js';
import { type LessonOptions, planLesson } from './lesson-plan.js';
import { loadCompetition, loadScenario } from './load-scenario.js';

export interface CalibrateOptions extends LessonOptions, Pick<CardOptions, 'players' | 'leagueLevel'> {
  /** The sheet to compare with, in place of the scenario's. */
  teams?: string;
  /** Changes to that sheet, as `Haiti.defence=C`. */
  set?: readonly string[];
}

/** The sheet to compare with. A scenario need not have one yet: making it is what a calibration is for. */
async function oldSheet(
  scenario: string,
  { model, teams, set, dateOrder, warn }: CalibrateOptions,
): Promise<(Sheet & { source: RatingsSource }) | undefined> {
  try {
    const loaded = await loadScenario(scenario, { model, teams, set, dateOrder });
    const { ratings, ratingsSource: source } = loaded;
    const sheet =
      loaded.model === 'poisson' ? poissonSheet(ratings as PoissonRatings) : diceSheet(ratings as DiceRatings);
    return { ...sheet, source };
  } catch (error) {
    if (!(error instanceof InputError) || teams !== undefined || (set ?? []).length > 0) throw error;
    warn?.(`Comparing with equal teams, for want of an old sheet: ${error.message}`);
    return undefined;
  }
}

async function makeCards(scenario: string, options: CardOptions): Promise<Calibration> {
  return (await import('./calibrate-cards.js')).calibrateCards(scenario, options);
}

/**
 * Fits a team sheet for a scenario, given by path or bundled name: in hindsight to its own real matches or, with
 * `history` or `before`, as a forecast from earlier ones. The same input gives the same sheet. It writes no file.
 * Under `club-dice` the sheet is the clubs' cards, and `scenario` may be a season's results file.
 */
export async function calibrate(scenario: string, options: CalibrateOptions = {}): Promise<Calibration> {
  const { model, teams, dateOrder, warn } = options;
  const asksForCards = options.players !== undefined || options.leagueLevel !== undefined;
  if (model === undefined ? asksForCards : foldName(model) === 'club-dice') return makeCards(scenario, options);
  if (asksForCards)
    throw new InputError(`--players and --league-level are for club-dice. Leave them out for ${model}.`);
  if (isResultsFile(scenario)) {
    const remedy =
      'Make one from it with "matchroll init --from-results", or name a scenario and give it as --history.';
    throw new InputError(`this is a file of results, not a scenario. ${remedy}`, { file: scenario });
  }
  // The cards' own loading repeats any warning, so these wait until the model is known.
  const warnings: string[] = [];
  const competition = await loadCompetition(scenario, { model, teams, dateOrder, warn: (text) => warnings.push(text) });
  if (competition.model === 'club-dice') return makeCards(scenario, options);
  for (const warning of warnings) warn?.(warning);
  const lesson = await planLesson(competition, options);
  const points = competition.format.steps.find((step) => step.kind === 'table')?.points ?? THREE_FOR_A_WIN;
  return assess(competition.name, lesson, await oldSheet(scenario, options), points);
}
