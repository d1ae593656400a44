import type { MatchModel } from '../competition/match-model.js';
import type { TeamNames } from '../competition/team-names.js';
import type { Place, Warn } from '../core/errors.js';

/** One column of a team sheet. Headers match in any case, and whatever their spaces, hyphens and underscores. */
export interface SheetColumn {
  name: string;
  aliases?: readonly string[];
  /** A `number` or `integer` cell reaches the model as a number, whatever its decimal mark. */
  type: 'text' | 'integer' | 'number';
  /** The column may be missing, and its cells blank. */
  optional?: boolean;
}

/** A row of a sheet, from a file or inline, after any `--set`. Blank cells are absent. */
export interface SheetRow {
  place: Place;
  team: number;
  cells: Record<string, string | number | undefined>;
}

export interface SheetContext {
  teams: TeamNames;
  /** The scenario's `options` for this model, unchecked; `{}` if it has none. */
  options: Record<string, unknown>;
  /** Where those options stand. */
  place: Place;
  /** Reads a YAML or JSON file that an option names, relative to the scenario. */
  readDocument(path: string): { value: unknown; placeOf(keys: readonly PropertyKey[]): Place };
  warn: Warn;
}

/** A kind of match model. `Ratings` is plain JSON in team order, and the same for any order of a sheet's rows. */
export interface Model<Ratings = unknown> {
  name: string;
  /** Besides `team` and the optional `source`, which every sheet has. */
  columns: readonly SheetColumn[];
  /** The column that tells a team's rows apart. Without one, a team has exactly one row. */
  rowKey?: string;
  /** Checks the rows, which cover every team. It may load heavy code: worker threads never call it. */
  read(rows: readonly SheetRow[], context: SheetContext): Ratings | Promise<Ratings>;
  bind(ratings: Ratings, teams: readonly string[]): MatchModel;
  /** Ratings for just two teams, numbered 0 and 1, which may come from different sheets. */
  pair(first: { ratings: Ratings; team: number }, second: { ratings: Ratings; team: number }): Ratings;
}
