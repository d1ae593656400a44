import { readFileSync } from 'node:fs';
import { InputError } from '../core/errors.js';
import { TeamNames } from '../format/team-names.js';
import type { ChartBook, ChartRequest } from '../models/model.js';
import { MODELS } from '../models/registry.js';
import type { LoadOptions } from '../scenario/assemble.js';
import { bundledFile, readingOf } from './files.js';
import { loadScenario } from './scenarios/load-scenario.js';

export interface ChartOptions extends Pick<LoadOptions, 'teams' | 'set' | 'encoding' | 'warn'> {
  /** Whose cards to give; every club's by default. */
  clubs?: readonly string[];
  /** Whose shooter charts to give; all seven formations' by default. */
  formations?: readonly string[];
  /** A chart file to check and give, in place of the scenario's charts. */
  file?: string;
}

const PRINTED_GAME = MODELS.find(({ charts }) => charts)!;

/** The bundled chart file, to save and edit. */
export function chartTemplate(): string {
  return readFileSync(bundledFile(PRINTED_GAME.charts!.file), 'utf8');
}

/** A game's charts and, with a scenario (a path or a bundled name), its clubs' cards. */
export async function clubCharts(scenario?: string, options: ChartOptions = {}): Promise<ChartBook> {
  const { teams, set, encoding, warn, clubs = [], formations, file } = options;
  const request: ChartRequest = { ...readingOf(options), formations, file };
  if (scenario !== undefined) {
    const loaded = await loadScenario(scenario, { model: PRINTED_GAME.name, teams, set, encoding, warn });
    const known = new TeamNames(loaded.teams);
    const shown = clubs.length > 0 ? clubs.map((club) => known.require(club)) : [...known.names.keys()];
    request.rated = { ratings: loaded.ratings, names: known.names, shown };
  } else if (teams !== undefined || set !== undefined || clubs.length > 0) {
    throw new InputError('cards need a scenario. Name one, such as premier-league-2013-14.');
  }
  return PRINTED_GAME.charts!.print(request);
}
