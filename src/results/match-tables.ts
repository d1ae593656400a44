import { cellOf, type Counts, countsFromCells, forEachCount } from '../core/counts.js';
import { type DataTable, dataTable } from '../core/data-table.js';
import type { Tally } from '../core/tally.js';
import { FIRST_AT_HOME, SECOND_AT_HOME } from '../format/match-model.js';
import type { Scenario } from '../scenario/scenario.js';

type PairingNames = [stage: string, team: string, opponent: string];
export type PairingRow = [...PairingNames, matches: number, wins: number, draws: number, losses: number];
export type ScorelineRow = [...PairingNames, goalsFor: number, goalsAgainst: number, count: number];

/** Cells `from` up to `to` of the scorelines grid: one stage, venue and order of sides. */
interface CellRange {
  from: number;
  to: number;
  /** The pairing's `team` is the fixture's second side. */
  turned: boolean;
}

/**
 * The spans of each pairing, keyed by its cell in [stage, team, opponent]. `team` is the home side, or else the first
 * by name, which is the lower team number. Spans spare a copy of a grid that may hold a million cells.
 */
function rangesByPairing(scorelines: Counts, shape: readonly number[]): Map<number, CellRange[]> {
  const pairings = new Map<number, CellRange[]>();
  const scores = scorelines.shape[4]! * scorelines.shape[5]!;
  let [at, fixture] = [0, -1];
  let range: CellRange;
  forEachCount(scorelines, (index) => {
    const next = Math.floor(scorelines.cells[at]! / scores);
    if (next !== fixture) {
      const [stage, venue, first, second] = index as [number, number, number, number];
      const turned = venue === SECOND_AT_HOME || (venue !== FIRST_AT_HOME && second < first);
      const key = cellOf(shape, turned ? [stage, second, first] : [stage, first, second]);
      range = { from: at, to: at, turned };
      pairings.set(key, [...(pairings.get(key) ?? []), range]);
      fixture = next;
    }
    range.to = ++at;
  });
  return pairings;
}

/** The scores of one pairing as `[goals for, goals against, count]`, ascending. */
function scoresOf({ shape, cells, counts }: Counts, ranges: readonly CellRange[]): [number, number, number][] {
  const width = shape[5]!;
  const scores = new Map<number, number>();
  for (const { from, to, turned } of ranges) {
    for (let at = from; at < to; at++) {
      // `| 0` makes small integers of doubles, which a row then holds unboxed.
      const score = (cells[at]! % (width * width)) | 0;
      const key = turned ? (score % width) * width + ((score / width) | 0) : score;
      scores.set(key, (scores.get(key) ?? 0) + counts[at]!);
    }
  }
  return Array.from(Int32Array.from(scores.keys()).sort(), (key) => [(key / width) | 0, key % width, scores.get(key)!]);
}

/** The `pairings` and `scorelines` tables, by stage, then team, opponent and score. */
export function matchTables({ teams, format }: Scenario, tally: Tally): DataTable[] {
  const pairings: PairingRow[] = [];
  const scorelines: ScorelineRow[] = [];
  const grid = tally.grids['scorelines'];
  if (grid) {
    const shape = [format.stages.length, teams.length, teams.length];
    const ranges = rangesByPairing(grid, shape);
    const met = Array.from(ranges.keys(), (key) => [key, 1] as const);
    forEachCount(countsFromCells(shape, met), (index) => {
      const [stage, team, opponent] = [format.stages[index[0]!]!.name, teams[index[1]!]!.name, teams[index[2]!]!.name];
      let [wins, draws, losses] = [0, 0, 0];
      for (const [scored, conceded, count] of scoresOf(grid, ranges.get(cellOf(shape, index))!)) {
        scorelines.push([stage, team, opponent, scored, conceded, count < 0x4000_0000 ? count | 0 : count]);
        if (scored > conceded) wins += count;
        else if (scored < conceded) losses += count;
        else draws += count;
      }
      pairings.push([stage, team, opponent, wins + draws + losses, wins, draws, losses]);
    });
  }
  const pairing = { stage: 'text', team: 'text', opponent: 'text' } as const;
  return [
    dataTable('pairings', { ...pairing, matches: 'count', wins: 'count', draws: 'count', losses: 'count' }, pairings),
    dataTable('scorelines', { ...pairing, goals_for: 'count', goals_against: 'count', count: 'count' }, scorelines),
  ];
}
