import { stringify } from 'yaml';
import type { FitOptions, SquadOptions } from '../../calibrate/fitter.js';
import {
  forecastKind,
  type HistoryFile,
  joinHistory,
  knownTeams,
  readHistory,
  requireDates,
  requireKnownTeams,
  underOneSpelling,
} from '../../calibrate/history.js';
import { readSeason } from '../../calibrate/season.js';
import type { DataTable } from '../../core/data-table.js';
import { dateOfDay, dayNumber } from '../../core/days.js';
import { InputError } from '../../core/errors.js';
import { byName } from '../../core/names.js';
import { parseWhole } from '../../core/quantities.js';
import { matchCount } from '../../core/words.js';
import { isPlayed, type ResultRow } from '../../format/result-row.js';
import { TeamNames } from '../../format/team-names.js';
import { stemOf } from '../../input/files.js';
import { bareContext } from '../../input/sheet/layout.js';
import { loadFitter, modelEntry, modelToFit, USUAL_MODEL } from '../../models/registry.js';
import { toCsv } from '../../results/csv.js';
import { clubsOfSeason, resultsTable } from '../../scenario/season.js';
import { readingOf } from '../files.js';
import { type CopiedScenario, writeScenarioFiles } from './init-scenario.js';

export interface LeagueOptions extends Omit<FitOptions, 'before'>, SquadOptions {
  /** Where to write; by default a new folder with the file's name. */
  folder?: string;
  /** How many clubs go down. Without it, relegation is not reported. */
  relegate?: string | number;
  /** Leave the played results unfixed, so that `run` replays the whole season. */
  unplayed?: boolean;
}

export interface NewLeague extends CopiedScenario {
  teams: number;
  played: number;
  remaining: number;
}

/** Ratings from the season so far, and from the history before it ends. */
async function fitClubs(
  file: string,
  rows: readonly ResultRow[],
  files: readonly HistoryFile[],
  clubs: string[],
  model: string,
  options: LeagueOptions,
): Promise<DataTable> {
  const reading = readingOf(options);

  if (files.length > 0 || rows.some(({ date }) => date !== undefined)) requireDates(rows);
  const context = bareContext(new TeamNames(clubs.map((name) => ({ name, aliases: [] }))), reading);
  requireKnownTeams(
    context.teams,
    files.map((one) => one.rows),
  );
  const { teams, matches } = joinHistory({ rows }, files, knownTeams(context.teams), options.warn);
  const opening = rows.flatMap(({ date }) => date ?? []).sort(byName)[0];
  const latest = matches.findLast(({ source }) => source === 0)?.day ?? (opening ? dayNumber(opening) - 1 : Infinity);
  const known = matches.filter(({ day }) => day <= latest);
  if (known.length === 0) {
    throw new InputError('no match has been played. Give earlier seasons with `history` FILE, to rate the clubs.', {
      file,
    });
  }
  if (known.length < matches.length) {
    const later = matchCount(matches.length - known.length);
    options.warn?.(`Leaving out ${later} of the history after ${dateOfDay(latest)}, where the season stands.`);
  }
  const field = { teams: clubs.map((_, club) => club), hosts: [], homeSides: true };
  const fitter = await loadFitter(model, { kind: forecastKind(files, true), options, context });
  const complete = rows.filter(({ score }) => score).length >= clubs.length * (clubs.length - 1);
  const training = { teams, field, known, complete };
  for (const { message } of fitter.warnings(training)) options.warn?.(message);
  // A replay plays the very matches that the ratings were fitted to.
  const source = options.unplayed && rows.some(({ score }) => score) ? 'hindsight' : 'forecast';
  return fitter.fit(training).table(source);
}

/**
 * Makes a league from one season's file, played or part played: a double round robin with 3 points for a win, a
 * fitted sheet, and the played results, fixed. It never overwrites a file.
 */
export async function initFromResults(file: string, options: LeagueOptions = {}): Promise<NewLeague> {
  const { warn, relegate = 0, unplayed = false } = options;
  const model = modelToFit(options) ?? USUAL_MODEL;
  const reading = readingOf(options);
  const { season, earlier } = await readSeason(file, reading);
  const { own: rows, files } = underOneSpelling(
    season.rows,
    [...earlier, ...(await readHistory(options.history, reading))],
    undefined,
    reading,
  );
  const clubs = clubsOfSeason(file, rows, warn);
  const down = parseWhole(relegate, 'relegate', 0, clubs.length - 1);
  const sheet = await fitClubs(file, rows, files, clubs, model, options);
  const results = resultsTable(rows.filter(isPlayed));
  const played = results.rows.length;

  const name =
    stemOf(file)
      .replace(/[^\p{L}\p{N}_-]+/gu, '-')
      .replace(/^-+/, '') || 'league';
  const zones = { ...(clubs.length > 4 && { 'Top four': '1-4' }), ...(down > 0 && { Relegated: `last ${down}` }) };
  const scenario = {
    notes:
      'The odds take the ratings as exact. They are estimates, and form changes, so the season is more open than this.',
    model,
    // Played event by event, a million seasons would take minutes.
    ...(modelEntry(model).eventByEvent && { runs: '10k' }),
    teams: `${name}.teams.csv`,
    stages: [{ league: 'all', points: 3, tiebreakers: ['goal-difference', 'goals', 'head-to-head'], zones }],
    ...(played > 0 && { results: `${name}.results.csv`, fixed: !unplayed }),
  };
  const written = writeScenarioFiles(options.folder ?? name, [
    { name: `${name}.yaml`, contents: `# yaml-language-server: $schema=scenario.schema.json\n${stringify(scenario)}` },
    { name: scenario.teams, contents: toCsv(sheet) },
    ...(scenario.results ? [{ name: scenario.results, contents: toCsv(results) }] : []),
  ]);
  return { ...written, teams: clubs.length, played, remaining: clubs.length * (clubs.length - 1) - played };
}
