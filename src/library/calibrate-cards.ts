import { basename } from 'node:path';
import type { Calibration } from '../calibrate/calibration.js';
import { cardsTable, glance, USUAL_LEVEL } from '../calibrate/club/cards.js';
import { fitCards } from '../calibrate/club/fit-cards.js';
import { numberedSquad } from '../calibrate/club/numbered-squad.js';
import { rehearse } from '../calibrate/club/rehearsal.js';
import { PLAYER_FILE_COLUMNS, squadsFrom } from '../calibrate/club/squads.js';
import { dateOfDay, type Match, matchesBefore, recordOf } from '../calibrate/record.js';
import { CLUBS } from '../calibrate/settings.js';
import { type ScoredSheet, summariseCalibration } from '../calibrate/summary.js';
import type { RatingsSource } from '../competition/scenario.js';
import type { TeamNames } from '../competition/team-names.js';
import { InputError } from '../core/errors.js';
import { toNumber } from '../input/cells.js';
import { readResults } from '../input/results-file.js';
import { compileScript } from '../input/scenario/assemble.js';
import { checkScript } from '../input/scenario/script.js';
import { readTable } from '../input/table.js';
import type { ClubRatings, Player } from '../models/club-dice/ratings.js';
import { readLaws } from '../models/club-dice/read-ratings.js';
import { dayOfFlag, isResultsFile, joinHistory, ownMatches, readHistory, rosterOf } from './history.js';
import { type LessonOptions, matchesOfFormat, ownRows } from './lesson-plan.js';
import { type Competition, loadCompetition, loadScenario } from './load-scenario.js';

export interface CardOptions extends Omit<LessonOptions, 'model'> {
  /** The cards to compare with, in place of the scenario's, and changes to them. */
  teams?: string;
  set?: readonly string[];
  /** A file of each player's club, position, starts, substitute appearances, goals and penalties. */
  players?: string;
  /** The mean rating of the league's starters: 900 by default, which is the Premier League. */
  leagueLevel?: string | number;
}

const MODEL = 'club-dice';
/** Hindsight should give the table back. A forecast should doubt it: over 7 matches, luck moves points as much as class. */
const PRIOR_MATCHES = { hindsight: 2, forecast: 7 };
const SCORING_REPEATS = 1024;

function levelOf(given: string | number): number {
  const level = typeof given === 'number' ? given : toNumber(given.trim());
  if (level >= 700 && level <= 1100) return level;
  const scale = `${USUAL_LEVEL} is the Premier League, and ${USUAL_LEVEL - 10} a division lower`;
  throw new InputError(`"${given}" is not a mean rating. Give 700 to 1100: ${scale}.`, { file: '--league-level' });
}

/** A season's results file stands for the league of its clubs. */
async function leagueOfFile(file: string, { dateOrder, warn }: CardOptions): Promise<Competition> {
  const { rows } = readResults(file, { dateOrder, warn });
  const { teams } = recordOf([{ rows }], { names: [], find: () => undefined });
  const value = { model: MODEL, stages: [{ league: teams }] };
  const name = basename(file).replace(/\.\w+$/, '');
  const script = checkScript({ value, placeOf: () => ({ file }) }, { folder: '.', name, source: file });
  return { ...(await compileScript(script, { warn })).competition, real: { results: rows, rulings: [] } };
}

function squadsOf(teams: TeamNames, { players: file, warn }: CardOptions): Player[][] {
  if (file === undefined) return teams.names.map(numberedSquad);
  return squadsFrom(readTable(file, PLAYER_FILE_COLUMNS, { warn }).rows, { file }, teams, warn);
}

/** The matches to learn from and those to score, all between the competition's own clubs. */
function chooseMatches(
  competition: Competition,
  options: CardOptions,
): { known: Match[]; later: Match[]; cutOff?: number } {
  const { teams } = competition.context;
  const files = readHistory(options);
  const record = joinHistory(
    ownMatches(competition, ownRows(competition, options)),
    files,
    rosterOf(teams),
    options.warn,
  );
  const matches = record.matches.filter(({ first, second }) => Math.max(first, second) < teams.names.length);
  const cutOff = dayOfFlag(options.before, '--before', options.dateOrder);
  const known = cutOff === undefined ? matches : matchesBefore(matches, cutOff);
  if (known.length === 0) {
    const when = cutOff === undefined ? '' : ` before ${dateOfDay(cutOff)}`;
    const file = options.results ?? competition.source;
    throw new InputError(`there are no played matches${when} to make cards from. Give them with --results FILE.`, {
      file,
    });
  }
  const idle = teams.names.filter((_, team) => !known.some(({ first, second }) => first === team || second === team));
  if (idle.length > 0) options.warn?.(`With no match to go by, these clubs are rated as average: ${idle.join(', ')}.`);
  const learnt = new Set(known);
  return { known, later: matches.filter((match) => match.source === 0 && !learnt.has(match)), cutOff };
}

function scored(ratings: ClubRatings, matches: readonly Match[], names: readonly string[]): ScoredSheet {
  const forecasts = rehearse(ratings, matches, SCORING_REPEATS, 0).forecasts.map((forecast, at) => {
    const { first, second, score } = matches[at]!;
    return { ...forecast, home: names[first]!, away: names[second]!, score };
  });
  return { rows: ratings.clubs.map(glance), forecasts };
}

/** The cards to compare with, if the scenario has any yet. */
async function oldCards(
  scenario: string,
  options: CardOptions,
): Promise<{ ratings: ClubRatings; source: RatingsSource } | undefined> {
  const { teams, set, dateOrder } = options;
  const asked = teams !== undefined || (set ?? []).length > 0;
  if (isResultsFile(scenario)) {
    if (asked) throw new InputError('a results file has no cards to compare with. Leave out --teams and --set.');
    return undefined;
  }
  try {
    const { ratings, ratingsSource } = await loadScenario(scenario, { model: MODEL, teams, set, dateOrder });
    return { ratings: ratings as ClubRatings, source: ratingsSource };
  } catch (error) {
    if (!(error instanceof InputError) || asked) throw error;
    options.warn?.(`Comparing with equal clubs, for want of old cards: ${error.message}`);
    return undefined;
  }
}

/**
 * Makes the club game's cards from a season's results and, if there is one, a player file. `scenario` is a path, a
 * bundled name, or the season's CSV file itself. The same input gives the same cards. It writes no file.
 */
export async function calibrateCards(scenario: string, options: CardOptions = {}): Promise<Calibration> {
  const { teams: sheet, dateOrder, warn } = options;
  if (options.halfLife !== undefined || options.shrinkage !== undefined) {
    throw new InputError(`--half-life and --shrinkage do not apply to ${MODEL}. Leave them out.`);
  }
  const level = levelOf(options.leagueLevel ?? USUAL_LEVEL);
  const competition = isResultsFile(scenario)
    ? await leagueOfFile(scenario, options)
    : await loadCompetition(scenario, { model: MODEL, teams: sheet, dateOrder, warn });
  const { teams } = competition.context;
  const league = { laws: readLaws(competition.context), names: teams.names, squads: squadsOf(teams, options), level };
  const { known, later, cutOff } = chooseMatches(competition, options);
  const old = await oldCards(scenario, options);

  const own = known.filter((match) => match.source === 0);
  const isForecast = own.length < matchesOfFormat(competition);
  const ageing = isForecast || own.length < known.length ? Math.LN2 / CLUBS.halfLife : 0;
  const matches = known.map((match) => ({ ...match, weight: Math.exp(ageing * (match.day - known.at(-1)!.day)) }));
  const priorMatches = PRIOR_MATCHES[isForecast ? 'forecast' : 'hindsight'];
  const { equal, fitted, homeEdge } = fitCards(league, { matches, priorMatches });

  // A season's player file knows of the matches after any cut-off.
  const knowsAll = !isForecast || (options.players !== undefined && later.length > 0);
  const toScore = [later, own, known].find(({ length }) => length > 0)!;
  const heading = {
    scenario: competition.name,
    model: MODEL,
    source: knowsAll ? ('hindsight' as const) : ('forecast' as const),
    ...(cutOff !== undefined && { cutOff: dateOfDay(cutOff) }),
    fittedMatches: known.length,
    inSample: knowsAll || later.length === 0,
    shared: { leagueLevel: level, homeEdge: Math.round(homeEdge) },
  };
  const before = { ...scored(old?.ratings ?? equal, toScore, teams.names), source: old?.source ?? ('none' as const) };
  return {
    summary: summariseCalibration(heading, teams.names, before, scored(fitted, toScore, teams.names)),
    sheet: cardsTable(
      teams.names,
      fitted.clubs.map(({ players }) => players),
      heading.source,
    ),
  };
}
