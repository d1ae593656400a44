import type { FitSetup, Fitter } from '../calibrate/fitter.js';
import type { OptionName } from '../core/options.js';
import type { TeamId } from '../format/format.js';
import type { MatchModel } from '../format/match-model.js';
import type { Reading } from '../input/files.js';
import type { SheetContext, SheetLayout, SheetRow } from '../input/sheet/layout.js';

/** A kind of match model. `Ratings` is plain JSON in team order, and the same for any order of a sheet's rows. */
export interface Model<Ratings = unknown> extends SheetLayout {
  /** Checks the rows, which cover every team. It may load heavy code: worker threads never call it. */
  read(rows: readonly SheetRow[], context: SheetContext): Ratings | Promise<Ratings>;
  bind(ratings: Ratings, teams: readonly string[]): MatchModel;
  /** Ratings for just two teams, numbered 0 and 1, which may come from different sheets. */
  pair(first: { ratings: Ratings; team: number }, second: { ratings: Ratings; team: number }): Ratings;
}

export interface PrintedTable {
  title: string;
  columns: string[];
  rows: string[][];
}

/** All that a match at a table needs. This is the JSON of `charts`. */
export interface ChartBook {
  notes: string[];
  charts: PrintedTable[];
  /** Each club's HOME card, then its AWAY card. */
  cards: PrintedTable[];
}

export interface ChartRequest extends Reading {
  /** A scenario's, with the teams whose cards are wanted. */
  rated?: { ratings: unknown; names: readonly string[]; shown: readonly TeamId[] };
  formations?: readonly string[];
  /** A chart file to check and give, in place of the scenario's charts. */
  file?: string;
}

/** What is known of a model before it is loaded, and how to load each of its parts. */
export interface ModelEntry {
  name: string;
  load(): Promise<Model>;
  /** Without it, the model cannot be fitted to results. */
  fitter?(setup: FitSetup): Promise<Fitter>;
  /** The options that its fitter alone takes, each with its help. */
  fitOptions?: Partial<Record<OptionName, string>>;
  /** A game that can be printed: its bundled chart file, and its charts as tables. */
  charts?: { file: string; print(request: ChartRequest): Promise<ChartBook> };
  /** It has no exact odds, and plays some hundreds of times more slowly than a model that has. */
  eventByEvent?: true;
  /** Its own tie-breaker: the word in files, and the name in sentences. */
  precedence?: { rule: string; label: string };
  /** Labels for those of its `perMatch` figures that are shown. */
  perMatch?: Record<'means' | 'shares', Record<string, string>>;
}
