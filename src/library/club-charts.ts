import { TeamNames } from '../competition/team-names.js';
import { InputError } from '../core/errors.js';
import { packageFile } from '../core/package-files.js';
import { readDocument } from '../input/document.js';
import { INFERRED, printedCards } from '../models/club-dice/cards/printed-cards.js';
import { BUNDLED_CHARTS } from '../models/club-dice/charts/charts.js';
import { printedCharts, type PrintedTable, SURVIVING } from '../models/club-dice/charts/printed-charts.js';
import { readCharts } from '../models/club-dice/charts/read-charts.js';
import { formationNamed } from '../models/club-dice/formations.js';
import { USUAL_SUBSTITUTIONS } from '../models/club-dice/numbers.js';
import type { ClubRatings } from '../models/club-dice/ratings.js';
import { type LoadOptions, loadScenario } from './load-scenario.js';

export type { PrintedTable };

export interface ChartOptions extends Pick<LoadOptions, 'teams' | 'set' | 'warn'> {
  /** Whose cards to give; every club's by default. */
  clubs?: readonly string[];
  /** Whose shooter charts to give; all seven formations' by default. */
  formations?: readonly string[];
  /** A chart file to check and give, in place of the scenario's charts. */
  file?: string;
}

/** All that a match at a table needs. This is what `charts --json` prints. */
export interface ChartBook {
  notes: string[];
  charts: PrintedTable[];
  /** Each club's HOME card, then its AWAY card. */
  cards: PrintedTable[];
}

/** The club game's charts and, with a scenario (a path or a bundled name), its clubs' cards. */
export async function clubCharts(scenario?: string, options: ChartOptions = {}): Promise<ChartBook> {
  const { teams, set, warn, clubs = [], file } = options;
  if (scenario === undefined && (teams !== undefined || set !== undefined || clubs.length > 0)) {
    throw new InputError('cards need a scenario. Name one, such as premier-league-2013-14.');
  }
  const formations = options.formations?.map((name) =>
    formationNamed(name, (problem) => {
      throw new InputError(`there is no formation ${problem}`, { file: '--formation' });
    }),
  );
  const loaded =
    scenario === undefined ? undefined : await loadScenario(scenario, { model: 'club-dice', teams, set, warn });
  const ratings = loaded?.ratings as ClubRatings | undefined;
  const charts =
    (file === undefined ? ratings?.charts : undefined) ??
    readCharts(readDocument(packageFile(BUNDLED_CHARTS)), file === undefined ? undefined : readDocument(file), warn);
  const names = new TeamNames(loaded?.teams ?? []);
  const shown = clubs.length > 0 ? clubs.map((club) => names.require(club)) : [...names.names.keys()];
  const inferred = shown.some((team) => ratings!.clubs[team]!.players.some((player) => player.inferred));
  return {
    notes: [
      `The game is Mark Crankshaw's. ${SURVIVING} marks an entry that survives from his charts; the others are designed.`,
      ...(inferred ? [`${INFERRED} marks a position that is inferred.`] : []),
    ],
    charts: printedCharts(charts, ratings?.substitutions ?? USUAL_SUBSTITUTIONS, formations),
    cards: shown.flatMap((team) => printedCards(names.names[team]!, ratings!.clubs[team]!)),
  };
}
