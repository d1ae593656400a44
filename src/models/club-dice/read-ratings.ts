import { packageFile } from '../../core/package-files.js';
import type { SheetContext, SheetRow } from '../model.js';
import { readClubOptions } from './cards/options.js';
import { type Laws, readPlans } from './cards/plans.js';
import { readSquad } from './cards/read-cards.js';
import { BUNDLED_CHARTS } from './charts/charts.js';
import { readCharts } from './charts/read-charts.js';
import type { ClubRatings } from './ratings.js';

/** The charts and the substitution limit that a scenario's options give. */
export function readLaws(context: SheetContext): Laws {
  const { charts, substitutions } = readClubOptions(context);
  const own = charts === undefined ? undefined : context.readDocument(charts);
  return { charts: readCharts(context.readDocument(packageFile(BUNDLED_CHARTS)), own, context.warn), substitutions };
}

export function readRatings(rows: readonly SheetRow[], context: SheetContext): ClubRatings {
  const laws = readLaws(context);
  const { lineups } = readClubOptions(context);
  const clubs = context.teams.names.map((club, team) => {
    const players = readSquad(
      rows.filter((row) => row.team === team),
      club,
    );
    return { players, plans: readPlans(team, players, lineups, laws, context) };
  });
  return { ...laws, clubs };
}
