import { fitWarnings } from '../calibrate/coverage.js';
import type { Lesson } from '../calibrate/lesson.js';
import { dateOfDay, type Match, matchesBefore, recordOf } from '../calibrate/record.js';
import type { ResultRow } from '../competition/result-row.js';
import { InputError } from '../core/errors.js';
import { byName, didYouMean } from '../core/names.js';
import { readResults } from '../input/results-file.js';
import { bundledNames, bundledPath } from '../input/scenario/locate.js';
import { counted } from '../report/figures.js';
import {
  dayOfFlag,
  fieldOf,
  type FitOptions,
  fittedModel,
  isOfClubs,
  joinHistory,
  methodOf,
  ownMatches,
  readHistory,
  rosterOf,
} from './history.js';
import { type Competition, loadCompetition } from './load-scenario.js';

export interface LessonOptions extends FitOptions {
  /** The competition's matches, in place of the scenario's own real results. */
  results?: string;
}

/** The rows between two of the competition's teams. The others are left out, by name. */
export function ownRows(
  { context: { teams }, real }: Competition,
  { results, dateOrder, warn }: LessonOptions,
): ResultRow[] {
  const rows = results === undefined ? (real?.results ?? []) : readResults(results, { dateOrder, warn }).rows;
  const roster = rosterOf(teams);
  const strangersOf = ({ home, away, date }: ResultRow): string[] =>
    [home, away].filter((name) => roster.find(name, date) === undefined);
  const own = rows.filter((row) => strangersOf(row).length === 0);
  if (own.length === rows.length) return own;
  const [first, ...others] = [...new Set(rows.flatMap(strangersOf))].sort(byName) as [string, ...string[]];
  const named = [first, ...others.slice(0, 7)].join(', ') + (others.length > 7 ? ` and ${others.length - 7} more` : '');
  warn?.(
    `${rows[0]!.place.file}: leaving out ${counted(rows.length - own.length, 'row')} with a team that is not in the ` +
      `scenario: ${named}.${others.length === 0 ? didYouMean(first, teams.names) : ''}`,
  );
  return own;
}

/** Bundled scenarios do not change, so each one's results are read once. */
const BUNDLED_RESULTS = new Map<string, ResultRow[]>();

/** The real matches of the bundled scenarios whose names differ from this one's only by an earlier year. */
async function earlierEditions({ name, context }: Competition): Promise<Match[]> {
  const series = /^(.+-)\d{4}/.exec(name);
  const editions = bundledNames().filter((other) => series && other.startsWith(series[1]!) && other < series[0]);
  for (const edition of editions.filter((one) => !BUNDLED_RESULTS.has(one))) {
    BUNDLED_RESULTS.set(edition, (await loadCompetition(bundledPath(edition))).real?.results ?? []);
  }
  return recordOf([{ rows: editions.flatMap((edition) => BUNDLED_RESULTS.get(edition)!) }], rosterOf(context.teams))
    .matches;
}

async function hindsightLesson(competition: Competition, options: LessonOptions): Promise<Lesson> {
  const method = methodOf(fittedModel(competition.model), 'hindsight', options);
  const own = ownMatches(competition, ownRows(competition, options));
  const { teams, matches } = recordOf([own], rosterOf(competition.context.teams));
  if (matches.length === 0) {
    throw new InputError(
      `there are no played matches to fit to. Give ${competition.name}'s with --results FILE, or earlier ones with --history FILE.`,
      { file: options.results ?? competition.source },
    );
  }
  const earlier = method.model === 'world-cup-dice' ? await earlierEditions(competition) : [];
  const field = fieldOf(competition);
  return { teams, field, method, known: matches, scored: matches, inSample: true, source: 'hindsight', earlier };
}

function forecastLesson(competition: Competition, options: LessonOptions): Lesson {
  const given = dayOfFlag(options.before, '--before', options.dateOrder);
  const field = fieldOf(competition);
  const files = readHistory(options);
  const method = methodOf(
    fittedModel(competition.model),
    isOfClubs(files, field.homeSides) ? 'clubs' : 'nations',
    options,
  );
  const rows = ownRows(competition, options);
  const roster = rosterOf(competition.context.teams);
  const { teams, matches } = joinHistory(ownMatches(competition, rows), files, roster, options.warn);
  const own = matches.filter(({ source }) => source === 0);
  const isOver = own.length >= matchesOfFormat(competition);
  const opening = own.find(({ row }) => row.date !== undefined)?.day;
  const cutOff = given ?? (isOver ? opening : undefined) ?? (matches.at(-1)?.day ?? 0) + 1;
  const known = matchesBefore(matches, cutOff);
  const within = known.filter(({ first, second }) => Math.max(first, second) < field.teams.length);
  if (!known.some(({ first, second }) => Math.min(first, second) < field.teams.length)) {
    const remedy = 'Give earlier matches with --history FILE, under the same team names, or a later --before.';
    throw new InputError(`no team of ${competition.name} has a match before ${dateOfDay(cutOff)}. ${remedy}`);
  }

  const undated = own.filter(({ row }) => row.date === undefined).length;
  if (undated > 0 && given === undefined) {
    options.warn?.(
      `Scoring ${counted(undated, 'match', 'matches')} with no date as later than the whole history. If the history has ` +
        'them too, the fit has seen them: give them dates, or give the opening day as --before.',
    );
  }
  const later = own.filter(({ day, row }) => day >= cutOff || row.date === undefined);
  // With nothing still to come, the best check is the teams' own recent meetings.
  const recent = within.filter(({ day }) => within.at(-1)!.day - day <= method.settings.halfLife);
  const meetings = own.length > 0 ? own : recent;
  const source = isOver && later.length === 0 ? 'hindsight' : 'forecast';
  const scored = later.length > 0 ? later : meetings;
  return { teams, field, method, known, scored, inSample: later.length === 0, cutOff, source, earlier: [] };
}

/** Its fixtures and ties. With that many results, a competition is taken to be over. */
export function matchesOfFormat({ format }: Competition): number {
  const lengths = format.steps.map((step) =>
    step.kind === 'table' ? step.fixtures.length : Number(step.kind === 'tie'),
  );
  return lengths.reduce((sum, length) => sum + length);
}

/** Chooses the matches to learn from and to score: a forecast if there is a history or a cut-off, else hindsight. */
export async function planLesson(competition: Competition, options: LessonOptions): Promise<Lesson> {
  const isForecast = options.before !== undefined || [options.history ?? []].flat().length > 0;
  const lesson = isForecast ? forecastLesson(competition, options) : await hindsightLesson(competition, options);
  const { teams, known, field, method } = lesson;
  for (const { message } of fitWarnings(teams, known, field, method.settings)) options.warn?.(message);
  return lesson;
}
