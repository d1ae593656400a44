import { readDocument } from '../../input/document.js';
import type { Reading } from '../../input/files.js';
import type { SheetContext, SheetRow } from '../../input/sheet/layout.js';
import { readClubOptions } from './cards/options.js';
import { type Laws, readPlans } from './cards/plans.js';
import { readSquad } from './cards/read-cards.js';
import type { Charts } from './charts/charts.js';
import { readCharts } from './charts/read-charts.js';
import { BUNDLED_CHARTS } from './numbers.js';
import type { ClubRatings } from './ratings.js';

/** The bundled charts, with those of a user's file in their place. */
export function chartsOf({ files, warn }: Reading, file?: string): Charts {
  const own = file === undefined ? undefined : readDocument(files, file);
  return readCharts(readDocument(files, files.bundled(BUNDLED_CHARTS)), own, warn);
}

/** The charts and the substitution limit that a scenario's options give. */
export function readLaws(context: SheetContext): Laws {
  const { charts, substitutions } = readClubOptions(context);
  return { charts: chartsOf(context, charts === undefined ? undefined : context.locate(charts)), substitutions };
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
