import { InputError, optionPlace, type Warn } from '../core/errors.js';
import { foldName } from '../core/names.js';
import type { MatchModel } from '../format/match-model.js';
import { isPlayed, type ResultRow, type Ruling } from '../format/result-row.js';
import { TeamNames } from '../format/team-names.js';
import { parseDay } from '../input/dates.js';
import { readOptionsOf } from '../input/files.js';
import { requireOneSeason } from '../input/results/seasons.js';
import { matchModelOf } from '../models/registry.js';
import { type PlacedResults, placeResults, type ResultsToPlace } from '../played/place-results.js';
import type { LoadOptions } from './assemble.js';
import type { ScenarioDocument } from './document/scenario-document.js';
import { withOverrides } from './overrides.js';
import { rowsToFix } from './real.js';
import type { Scenario } from './scenario.js';

type Placer = (given: ResultsToPlace) => PlacedResults;

/** Whether the real results are fixed, and up to which day. `flagged` is that day if an option gave it. */
export function cutOffOf(
  { file, placeOf }: ScenarioDocument,
  { asOf: given, dateOrder }: LoadOptions,
): { flagged?: string; asOf?: string; fixesReal: boolean } {
  const { fixed, 'date-order': ownOrder = dateOrder } = file;
  const flagged = given === undefined ? undefined : parseDay(given, optionPlace('asOf'), dateOrder);
  const asOf = flagged ?? (typeof fixed === 'string' ? parseDay(fixed, placeOf(['fixed']), ownOrder) : undefined);
  return { flagged, asOf, fixesReal: asOf !== undefined || fixed === true };
}

function fixedFacts({ matches, out }: PlacedResults, { precedence }: MatchModel, asOf?: string): Scenario['fixed'] {
  return { matches, ...(asOf && { asOf }), out, ...(precedence && { [precedence.rule]: precedence.values }) };
}

/** A scenario with nothing fixed yet, as it stood at the end of a day; by default, after all its real results. */
export async function standingOn(scenario: Scenario, asOf?: string, warn?: Warn): Promise<Scenario> {
  const model = await matchModelOf(scenario);
  const placed = placeResults(scenario.format, new TeamNames(scenario.teams), model, {
    results: [],
    ...scenario.real,
    asOf,
    warn,
  });
  return { ...scenario, format: placed.format, fixed: fixedFacts(placed, model, asOf) };
}

/** The scenario with its real outcome, and with the results fixed that its file or the options ask for. */
export async function fixResults(
  scenario: Scenario,
  document: ScenarioDocument,
  options: LoadOptions,
): Promise<Scenario> {
  const { warn = (): void => {}, dateOrder, results: path } = options;
  const reading = { ...readOptionsOf(options), files: document.files, warn };
  const { fixed = false } = document.file;
  const { results: real = [], rulings = [] } = scenario.real ?? {};
  const { flagged, asOf, fixesReal } = cutOffOf(document, options);
  if (!scenario.real && path === undefined) {
    if (!fixesReal) return scenario;
    const asker = flagged === undefined ? document.placeOf(['fixed']) : optionPlace('asOf');
    throw new InputError('this scenario has no results to fix. Add "results" to it, or give `results`.', asker);
  }

  const teams = new TeamNames(scenario.teams);
  const model = await matchModelOf(scenario);
  const place: Placer = (given) => placeResults(scenario.format, teams, model, given);
  let placed: PlacedResults | undefined;
  let listed: ResultRow[] = [];
  if (path !== undefined) {
    const read = await rowsToFix(path, document, teams, reading);
    // The cut-off is for history. Imagined results usually lie after it, and must stay.
    const isHistory = (row: ResultRow): boolean => real.length === 0 || row.competition !== undefined;
    const own = read.filter((row) => !isHistory(row) || isBy(row, asOf));
    if (real.length === 0) requireOneSeason(own);
    const isOurs = ({ home, away }: ResultRow): boolean =>
      new Set([teams.find(home), teams.find(away), undefined]).size === 3;
    const fixing = new Set(own.filter(isPlayed));
    listed = read.filter((row) => !fixing.has(row) && isOurs(row) && (real.length === 0 || !isPlayed(row)));
    const replaced = new Set(own.filter(isPlayed).map(meetingOf));
    const results = [
      ...own,
      ...(fixesReal ? real.filter((row) => isBy(row, asOf) && !replaced.has(meetingOf(row))) : []),
    ];
    placed = place({ results, rulings: stillStanding(rulings, real, results), real, warn });
  } else if (fixesReal) {
    placed = place({ results: real, rulings, asOf, warn });
    if (placed.matches === 0 && asOf !== undefined) warn(`No result is dated on or before ${asOf}, so none is fixed.`);
  }

  const whole = path === undefined && fixesReal && asOf === undefined ? placed : placeReal(scenario, place, warn);
  return {
    ...withOverrides(scenario, { asOf: flagged, results: path, dateOrder: path && dateOrder }),
    ...(whole?.outcome && { real: { results: real, rulings, outcome: whole.outcome } }),
    ...(placed && { format: placed.format }),
    ...(listed.length > 0 && { listed }),
    // A list of fixtures fixes nothing, though it may say who is at home.
    ...(placed &&
      (placed.matches > 0 || fixed !== true || path !== undefined || asOf !== undefined) && {
        fixed: fixedFacts(placed, model, asOf),
      }),
  };
}

/** A copy of a scenario is often edited until history no longer fits it, which matters only if history is fixed. */
function placeReal({ real }: Scenario, place: Placer, warn: Warn): PlacedResults | undefined {
  try {
    return real && place(real);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`The real outcome is not shown, since the scenario's "results" do not fit it. ${error.message}`);
    return undefined;
  }
}

function isBy({ date }: ResultRow, day: string | undefined): boolean {
  return day === undefined || date === undefined || date <= day;
}

export function meetingOf({ date, home, away }: ResultRow): string {
  return JSON.stringify([date, ...[home, away].sort()]);
}

function scoreOf({ home, away, score }: ResultRow): string {
  return JSON.stringify(home < away ? [home, away, score] : [away, home, score?.toReversed()]);
}

/** A real ruling holds only where the fixed results repeat the real ones that led to it. */
function stillStanding(rulings: readonly Ruling[], real: readonly ResultRow[], fixed: readonly ResultRow[]): Ruling[] {
  const scores = new Set(fixed.map(scoreOf));
  return rulings.filter(({ date, step }) => {
    const before = real.filter((row) => isBy(row, date));
    const inStep = before.filter(({ stage }) => foldName(stage ?? '') === foldName(step));
    return (inStep.length > 0 ? inStep : before).every((row) => scores.has(scoreOf(row)));
  });
}
