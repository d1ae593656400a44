import { createHash } from 'node:crypto';
import type { Format } from './format.js';
import type { ResultRow, Ruling } from './result-row.js';
import type { Team, TeamId } from './team.js';

/** `printed` by the game's designer and `hindsight` both know how the competition went; `forecast` does not. */
export type RatingsSource = 'printed' | 'hindsight' | 'forecast' | 'unstated';

export function knowsOutcome(source: RatingsSource): boolean {
  return source === 'printed' || source === 'hindsight';
}

/** A checked scenario with nothing left to look up. Plain JSON: it goes to threads, other machines and `run.json`. */
export interface Scenario {
  version: 1;
  name: string;
  title: string;
  /** What a reader of the odds should know, such as a tie-breaker that falls through to lots. */
  notes: string[];
  /** An unsigned 64-bit integer, in decimal. */
  seed: string;
  runs: number;
  /** Sorted by name, so that the order of rows in a sheet changes nothing. */
  teams: Team[];
  model: string;
  /** The model's own data, in team order. */
  ratings: unknown;
  ratingsSource: RatingsSource;
  /** With any fixed results placed on its steps. */
  format: Format;
  /** Present when results are fixed. `out` can no longer win. The model's `tradition` settles tables that end level. */
  fixed?: { matches: number; asOf?: string; out: TeamId[]; tradition?: readonly number[] };
  /** What really happened, under the scenario's team names. Not fixed unless asked for. */
  real?: { results: ResultRow[]; rulings: Ruling[]; outcome?: Outcome };
  /** The flags that changed the teams, model or results of the file, as `['--set', 'Haiti.defence=C']`. */
  changes: string[];
  /** How to name it again on the command line: a bundled name, or the path as it was given. */
  source: string;
}

/** How a whole competition ended. `placings` is laid out as the format's. */
export interface Outcome {
  placings: TeamId[][];
  goals: number;
}

/** A hash of all that decides the counts apart from the seed and the runs. */
export function scenarioHash({ teams, model, ratings, format }: Scenario): string {
  const text = JSON.stringify([teams.map(({ name }) => name), model, ratings, format], (_key, value: unknown) =>
    value !== null && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return createHash('sha256').update(text).digest('hex');
}
