import type { Calibration } from '../calibrate/calibration.js';
import { diceSheet, poissonSheet, type Sheet } from '../calibrate/fit-sheet.js';
import { assess } from '../calibrate/lesson.js';
import { THREE_FOR_A_WIN } from '../calibrate/scores.js';
import type { RatingsSource } from '../competition/scenario.js';
import { InputError } from '../core/errors.js';
import type { PoissonRatings } from '../models/poisson/odds.js';
import type { DiceRatings } from '../models/world-cup-dice/ratings.js';
import { type LessonOptions, planLesson } from './lesson-plan.js';
import { loadCompetition, loadScenario } from './load-scenario.js';

export interface CalibrateOptions extends LessonOptions {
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

/**
 * Fits a team sheet for a scenario, given by path or bundled name: in hindsight to its own real matches or, with
 * `history` or `before`, as a forecast from earlier ones. The same input gives the same sheet. It writes no file.
 */
export async function calibrate(scenario: string, options: CalibrateOptions = {}): Promise<Calibration> {
  const { model, teams, dateOrder, warn } = options;
  const competition = await loadCompetition(scenario, { model, teams, dateOrder, warn });
  const lesson = await planLesson(competition, options);
  const points = competition.format.steps.find((step) => step.kind === 'table')?.points ?? THREE_FOR_A_WIN;
  return assess(competition.name, lesson, await oldSheet(scenario, options), points);
}
