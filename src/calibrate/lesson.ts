import type { RatingsSource } from '../competition/scenario.js';
import type { DataTable } from '../core/data-table.js';
import type { Calibration } from './calibration.js';
import { crossValidate } from './cross-validate.js';
import { weigh } from './evidence.js';
import { type Field, rowsOf } from './field.js';
import { fitSheet, type Method, poissonSheet, type Sheet } from './fit-sheet.js';
import { forecastMatches, type MatchForecast } from './forecast.js';
import { dateOfDay, type Match } from './record.js';
import type { Points } from './scores.js';
import { summariseCalibration } from './summary.js';

/** What one calibration learns from, and what it is scored on. The field is the first of `teams`. */
export interface Lesson {
  teams: string[];
  field: Field;
  method: Method;
  known: Match[];
  /** Matches within the field: either some of `known`, or all later than them. */
  scored: Match[];
  inSample: boolean;
  cutOff?: number;
  /** What the sheet says of itself. */
  source: 'hindsight' | 'forecast';
  /** Matches of earlier editions, for Tradition. */
  earlier: Match[];
}

export function learn({ teams, known, field, method, earlier }: Lesson): Sheet {
  return fitSheet(teams.length, known, field, method, earlier);
}

/** A row for each team. The sheet's own figures stand on every row, so that rows can be sorted or removed. */
export function sheetTable({ teams, source }: Pick<Lesson, 'teams' | 'source'>, { rows, shared }: Sheet): DataTable {
  const full = rows.map((cells, row) => ({ team: teams[row]!, ...cells, ...shared, source }));
  return {
    name: 'sheet',
    columns: Object.entries(full[0]!).map(([name, cell]) => ({
      name,
      type: typeof cell === 'string' ? 'text' : 'number',
    })),
    rows: full.map((cells) => Object.values(cells)),
  };
}

/** Teams that are all alike, and score what the known matches averaged. */
function equalTeams({ known, field }: Lesson): Sheet {
  const goals = known.reduce((sum, { score }) => sum + score[0] + score[1], 0);
  const level = field.teams.map(() => 0);
  const base = Math.log(Math.max(goals, 1) / (2 * known.length));
  return poissonSheet({ base, home: 0, rho: 0, attack: level, defence: level });
}

/** Fits the sheet, and scores it beside the old one. */
export function assess(
  scenario: string,
  lesson: Lesson,
  old: (Sheet & { source: RatingsSource }) | undefined,
  points: Points,
): Calibration {
  const { teams, field, method, known, scored, inSample, cutOff, source } = lesson;
  const forecast = ({ model }: Sheet, matches = scored): MatchForecast[] =>
    forecastMatches(model, matches, teams, rowsOf(field));
  const sheet = learn(lesson);
  const before = old ?? { ...equalTeams(lesson), source: 'none' as const };
  const summary = summariseCalibration(
    {
      scenario,
      model: method.model,
      source,
      ...(cutOff !== undefined && { cutOff: dateOfDay(cutOff) }),
      fittedMatches: weigh(teams.length, known, method.settings).matches.length,
      inSample,
      crossValidated: inSample
        ? crossValidate(known, scored, (rest, hidden) => forecast(learn({ ...lesson, known: rest }), hidden))
        : undefined,
      shared: sheet.shared,
    },
    teams.slice(0, field.teams.length),
    { source: before.source, rows: before.rows, forecasts: forecast(before) },
    { rows: sheet.rows, forecasts: forecast(sheet) },
    points,
  );
  return { summary, sheet: sheetTable(lesson, sheet) };
}
