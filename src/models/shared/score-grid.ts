import type { Score, Scoreline } from '../../format/match-model.js';

/** `grid[x][y]` is the probability that the first side scores `x` and the second `y`. */
export type ScoreGrid = readonly (readonly number[])[];

// A large league lists a million scorelines at start-up, so all the lists share one pair for each score.
const SCORES: Score[][] = [];

/** The scores that can happen. `probability` is asked about every score below `rows` and `columns`. */
export function listScorelines(
  rows: number,
  columns: number,
  probability: (x: number, y: number) => number,
): Scoreline[] {
  const scorelines: Scoreline[] = [];
  for (let x = 0; x < rows; x++) {
    const scores = (SCORES[x] ??= []);
    for (let y = 0; y < columns; y++) {
      const chance = probability(x, y);
      if (chance > 0) scorelines.push({ goals: (scores[y] ??= [x, y]), probability: chance });
    }
  }
  return scorelines;
}
