import { LANES } from './layout.js';

/**
 * Finds the top scorers of the first `runs` lanes in `goals[player * LANES + lane]`, and adds each to `cells` under
 * its flat cell of the `topScorers` grid. It reads row by row, which is the order of memory.
 */
export function countTopScorers(goals: Uint16Array, runs: number, cells: Map<number, number>): void {
  const players = goals.length / LANES;
  const most = new Uint16Array(runs).fill(1);
  const sharing = new Uint32Array(runs);
  for (let row = 0; row < goals.length; row += LANES) {
    for (let lane = 0; lane < runs; lane++) {
      const scored = goals[row + lane]!;
      if (scored < most[lane]!) continue;
      sharing[lane] = scored > most[lane]! ? 1 : sharing[lane]! + 1;
      most[lane] = scored;
    }
  }
  for (let player = 0; player < players; player++) {
    for (let lane = 0; lane < runs; lane++) {
      if (goals[player * LANES + lane] !== most[lane]) continue;
      const cell = player * (players + 1) + sharing[lane]!;
      cells.set(cell, (cells.get(cell) ?? 0) + 1);
    }
  }
}
