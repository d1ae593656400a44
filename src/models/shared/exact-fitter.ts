import { fitWarnings } from '../../calibrate/coverage.js';
import { type Evidence, weigh } from '../../calibrate/evidence.js';
import type { Fitter, RatedSheet, Training } from '../../calibrate/fitter.js';
import { type Forecast, forecastOf } from '../../calibrate/forecast.js';
import { type DataTable, dataTable } from '../../core/data-table.js';
import { log } from '../../core/maths.js';
import type { Fixture, MatchOdds } from '../../format/match-model.js';
import { fitGoalRates } from './fit-goal-rates.js';
import { goalRateOdds, type GoalRates } from './goal-rates.js';
import type { Settings } from './settings.js';

/** How a model with exact odds makes its ratings from the fitted goal rates, and shows them. */
export interface ExactFit<Ratings> {
  rate(rates: GoalRates, evidence: Evidence, training: Training): Ratings;
  cells(ratings: Ratings): Pick<RatedSheet, 'rows' | 'shared'>;
  odds(ratings: Ratings, fixture: Fixture): MatchOdds;
}

function exactForecasts(odds: (fixture: Fixture) => MatchOdds): RatedSheet['forecast'] {
  const known = new Map<string, Forecast>();
  return (fixtures) =>
    fixtures.map((fixture) => {
      const key = `${fixture.first} ${fixture.second} ${fixture.venue}`;
      return known.get(key) ?? known.set(key, forecastOf(odds(fixture).normalTime)).get(key)!;
    });
}

/** A row for each team. The sheet's own figures stand on every row, so that rows can be sorted or removed. */
function sheetTable({ teams, field }: Training, { rows, shared }: RatedSheet, source: string): DataTable {
  const full = rows.map((cells, row) => ({ team: teams[field.teams[row]!]!, ...cells, ...shared, source }));
  const types = Object.entries(full[0]!).map(
    ([name, cell]) => [name, typeof cell === 'string' ? 'text' : 'number'] as const,
  );
  return dataTable('sheet', Object.fromEntries(types), full.map(Object.values));
}

export function exactFitter<Ratings>(settings: Settings, model: ExactFit<Ratings>): Fitter {
  const sheetOf = (ratings: Ratings): RatedSheet => ({
    ...model.cells(ratings),
    forecast: exactForecasts((fixture) => model.odds(ratings, fixture)),
  });
  return {
    halfLife: settings.halfLife,
    warnings: (training) => fitWarnings(training, settings),
    sheetOf,
    fit(training) {
      const evidence = weigh(training.teams.length, training.known, settings);
      const sheet = sheetOf(model.rate(fitGoalRates(evidence, training.field, settings), evidence, training));
      return { ...sheet, matches: evidence.matches.length, table: (source) => sheetTable(training, sheet, source) };
    },
    /** They score what the known matches averaged. */
    equalTeams({ known, field }) {
      const goals = known.reduce((sum, { score }) => sum + score[0] + score[1], 0);
      const level = field.teams.map(() => 0);
      const rates = {
        base: log(Math.max(goals, 1) / (2 * known.length)),
        home: 0,
        rho: 0,
        attack: level,
        defence: level,
      };
      return { rows: [], shared: {}, forecast: exactForecasts((fixture) => goalRateOdds(rates, fixture)) };
    },
  };
}
