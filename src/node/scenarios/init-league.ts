import { readHistory, underOneSpelling } from '../../calibrate/history.js';
import { readSeason } from '../../calibrate/season.js';
import { InputError } from '../../core/errors.js';
import { parseWhole } from '../../core/quantities.js';
import { TeamNames } from '../../format/team-names.js';
import type { Files } from '../../input/files.js';
import type { Season } from '../../input/results/seasons.js';
import { modelEntry, modelToFit, USUAL_MODEL } from '../../models/registry.js';
import { toCsv } from '../../results/csv.js';
import {
  checkedFormat,
  leagueStage,
  parseDeductions,
  parseLegs,
  PLAIN_LEAGUE,
  rowsToKeep,
} from '../../scenario/league/league-stage.js';
import { resultsTable } from '../../scenario/league/results-table.js';
import {
  type ChosenEdition,
  editionFor,
  type LeagueRules,
  namedRules,
  playsOn,
  recognisedRules,
  seasonsCovered,
} from '../../scenario/league/rules.js';
import { appearances } from '../../scenario/league/schedule.js';
import { beforePlayOffs, regularClubs, type SeasonShape, shapeOf } from '../../scenario/league/season-shape.js';
import { readingOf } from '../files.js';
import { fitClubs } from '../fit/fit-clubs.js';
import { writeScenarioFiles } from './init-scenario.js';
import {
  aliasesOf,
  fitKeys,
  leagueFacts,
  leagueName,
  type LeagueOptions,
  type NewLeague,
  scenarioText,
} from './league-files.js';
import { updateLeague } from './update-league.js';

const RATINGS_NOTE =
  'The odds take the ratings as exact. They are estimates, and form changes, so the season is more open than this.';

interface TakenRules extends Partial<ChosenEdition> {
  rules?: LeagueRules;
}

function takeRules(
  file: string,
  { year, rows }: Season,
  { rules: named, warn }: LeagueOptions,
  files: Files,
): TakenRules {
  const clubs = regularClubs(beforePlayOffs(rows));
  const rules = named === undefined ? recognisedRules(files, rows[0]!.competition, clubs) : namedRules(files, named);
  if (!rules) return {};
  // A club that has played little still counts, if the rules have room for it.
  const everyone = appearances(beforePlayOffs(rows)).size;
  const size = rules.editions.some((edition) => edition.clubs === clubs.length) ? clubs.length : everyone;
  const chosen = editionFor(rules, year || undefined, size);
  if (chosen?.doubt) warn?.(chosen.doubt);
  if (chosen) return { rules, ...chosen };
  const fault = `the rules ${rules.name} are for ${[...new Set(rules.editions.map((edition) => edition.clubs))].join(' or ')} clubs, and this season has ${size}`;
  if (named !== undefined) throw new InputError(`${fault}. Give other \`rules\`, or leave them out.`, { file });
  warn?.(`${file}: ${fault}, so they are not taken.`);
  return {};
}

function whyTaken({ rules, edition, doubt }: TakenRules, { legs }: SeasonShape, options: LeagueOptions): string {
  if (rules) {
    const how = options.rules === undefined ? ', recognised from the file' : '';
    return `Rules: ${rules.name}${how}, as for ${seasonsCovered(edition!)}${doubt ? ', which is only the nearest' : ''}.`;
  }
  if (legs === 'listed')
    return "Rules: none is known, so the file's fixtures are taken for the whole season, in one table with the usual tie-breakers.";
  return `Rules: none is known, so a round robin ${options.legs === undefined ? 'is assumed' : 'is played'}, with the usual tie-breakers.`;
}

/**
 * Makes a league from one season's file, played or part played: a scenario with its rules, a fitted sheet, and the
 * played results, fixed. It overwrites no file, unless it is to `update` a league that it made.
 */
export async function initFromResults(file: string, options: LeagueOptions = {}): Promise<NewLeague> {
  if (options.update) return updateLeague(file, options);
  const { warn, unplayed = false } = options;
  const model = modelToFit(options) ?? USUAL_MODEL;
  const reading = readingOf(options);
  const givenLegs = parseLegs(options.legs);
  const { season, earlier, over } = await readSeason(file, reading);
  const history = [...earlier, ...(await readHistory(options.history, reading))];
  const { own, files, respellings } = underOneSpelling(season.rows, history, undefined, reading);

  const taken = takeRules(file, { ...season, rows: own }, options, reading.files);
  const { rules, edition = PLAIN_LEAGUE, placeOf = () => ({ file }) } = taken;
  const [first, ...later] = edition.stages;
  const legs = givenLegs ?? (rules && (first!.legs ?? 2));
  const shape = shapeOf(file, own, { legs, playsOn: playsOn(edition), over }, warn);
  const { clubs } = shape;
  const aliases = aliasesOf(respellings, clubs);
  const teams = new TeamNames(
    clubs.map((club) => ({ name: club, aliases: Object.hasOwn(aliases, club) ? aliases[club]! : [] })),
  );
  const stage = leagueStage(first!, shape, {
    relegate:
      options.relegate === undefined ? undefined : parseWhole(options.relegate, 'relegate', 0, clubs.length - 1),
    usualZones: options.rules === undefined,
    deductions: parseDeductions(options.deduct, teams),
  });
  const rows = rowsToKeep(shape, stage);
  const { placings, outcomes } = edition;
  const played = { stages: [stage, ...later], placings, outcomes };
  const format = await checkedFormat(played, teams, rows, { files: reading.files, path: rules?.name ?? file, placeOf });
  const learnt = [...shape.league, ...shape.later];
  const fitted = await fitClubs({ file, rows: learnt, clubs, replay: unplayed }, files, model, options);

  const name = leagueName(file);
  const folder = options.folder ?? name;
  const why = whyTaken(taken, shape, options);
  const fit = fitKeys(options, folder, fitted.history.length > 0 ? `${name}.history.csv` : undefined);
  const scenario = {
    // Whoever reads the odds should know what was assumed.
    notes: [RATINGS_NOTE, ...[edition.notes ?? []].flat(), ...(rules && !taken.doubt ? [] : [why])],
    model,
    // Played event by event, a million seasons would take minutes.
    ...(modelEntry(model).eventByEvent && { runs: '10k' }),
    teams: `${name}.teams.csv`,
    ...played,
    results: `${name}.results.csv`,
    fixed: !unplayed,
    ...(Object.keys(fit).length > 0 && { fit }),
    ...(Object.keys(aliases).length > 0 && { aliases }),
  };
  const written = writeScenarioFiles(folder, [
    { name: `${name}.yaml`, contents: scenarioText(scenario) },
    { name: scenario.teams, contents: toCsv(fitted.sheet) },
    { name: scenario.results, contents: toCsv(resultsTable(rows)) },
    ...(fit.history ? [{ name: fit.history, contents: toCsv(resultsTable(fitted.history)) }] : []),
  ]);
  const rulesName = rules?.name ?? (shape.legs === 'listed' ? 'listed-fixtures' : 'round-robin');
  return { ...written, rules: rulesName, ...leagueFacts(format, teams, rows, why) };
}
