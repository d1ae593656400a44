import { basename } from 'node:path';
import { stringify } from 'yaml';
import { fitWarnings } from '../calibrate/coverage.js';
import { fitSheet } from '../calibrate/fit-sheet.js';
import { sheetTable } from '../calibrate/lesson.js';
import { dateOfDay, dayNumber } from '../calibrate/record.js';
import type { ResultRow } from '../competition/result-row.js';
import { TeamNames } from '../competition/team-names.js';
import type { DataTable } from '../core/data-table.js';
import { InputError } from '../core/errors.js';
import { byName } from '../core/names.js';
import { parseWhole } from '../core/quantities.js';
import { readResults } from '../input/results-file.js';
import { loadModel } from '../models/registry.js';
import { counted } from '../report/figures.js';
import { toCsv } from '../results/csv.js';
import type { CardOptions } from './calibrate-cards.js';
import {
  type FitOptions,
  fittedModel,
  isOfClubs,
  joinHistory,
  methodOf,
  readHistory,
  requireDates,
  rosterOf,
} from './history.js';
import { type CopiedScenario, writeScenarioFiles } from './init-scenario.js';
import { clubsOfSeason, playedTable } from './season.js';

export interface LeagueOptions extends Omit<FitOptions, 'before'>, Pick<CardOptions, 'players' | 'leagueLevel'> {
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
function fitClubs(
  file: string,
  rows: readonly ResultRow[],
  clubs: string[],
  model: string,
  options: LeagueOptions,
): DataTable {
  const files = readHistory(options);
  if (files.length > 0 || rows.some(({ date }) => date !== undefined)) requireDates(rows);
  const roster = rosterOf(new TeamNames(clubs.map((name) => ({ name, aliases: [] }))));
  const { teams, matches } = joinHistory({ rows }, files, roster, options.warn);
  const opening = rows.flatMap(({ date }) => date ?? []).sort(byName)[0];
  const latest = matches.findLast(({ source }) => source === 0)?.day ?? (opening ? dayNumber(opening) - 1 : Infinity);
  const known = matches.filter(({ day }) => day <= latest);
  if (known.length === 0) {
    throw new InputError('no match has been played. Give earlier seasons with --history FILE, to rate the clubs.', {
      file,
    });
  }
  if (known.length < matches.length) {
    const later = counted(matches.length - known.length, 'match', 'matches');
    options.warn?.(`Leaving out ${later} of the history after ${dateOfDay(latest)}, where the season stands.`);
  }
  const field = { teams: clubs.map((_, club) => club), hosts: [], homeSides: true, table: 'shifts' as const };
  const method = methodOf(fittedModel(model), isOfClubs(files, true) ? 'clubs' : 'nations', options);
  for (const { message } of fitWarnings(teams, known, field, method.settings)) options.warn?.(message);
  // A replay plays the very matches that the ratings were fitted to.
  const source = options.unplayed && rows.some(({ score }) => score) ? 'hindsight' : 'forecast';
  return sheetTable({ teams, source }, fitSheet(teams.length, known, field, method));
}

/**
 * Makes a league from one season's file, played or part played: a double round robin with 3 points for a win, a
 * fitted sheet (`poisson` by default), and the played results, fixed. It never overwrites a file.
 */
export async function initFromResults(file: string, options: LeagueOptions = {}): Promise<NewLeague> {
  const { dateOrder, warn, relegate = 0, unplayed = false } = options;
  const asksForCards = options.players !== undefined || options.leagueLevel !== undefined;
  const model = (await loadModel(options.model ?? (asksForCards ? 'club-dice' : 'poisson'), { file: '--model' })).name;
  const isCards = model === 'club-dice';
  if (asksForCards && !isCards) {
    throw new InputError(`--players and --league-level are for club-dice. Leave them out for ${model}.`);
  }
  const { rows } = readResults(file, { dateOrder, warn });
  const clubs = clubsOfSeason(file, rows, warn);
  const down = parseWhole(relegate, '--relegate', 0, clubs.length - 1);
  const sheet = isCards
    ? (await (await import('./calibrate-cards.js')).calibrateCards(file, options)).sheet
    : fitClubs(file, rows, clubs, model, options);
  const results = playedTable(rows);
  const played = results.rows.length;

  const name =
    basename(file)
      .replace(/(?<=.)\.[^.]*$/, '')
      .replace(/[^\p{L}\p{N}_-]+/gu, '-')
      .replace(/^-+/, '') || 'league';
  const zones = { ...(clubs.length > 4 && { 'Top four': '1-4' }), ...(down > 0 && { Relegated: `last ${down}` }) };
  const scenario = {
    notes:
      'The odds take the ratings as exact. They are estimates, and form changes, so the season is more open than this.',
    model,
    // Played event by event, a million seasons would take minutes.
    ...(isCards && { runs: '10k' }),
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
