import { readFileSync } from 'node:fs';
import type { RunResult } from '../dist/results/run-result.js';

const OUTCOMES = ['champion', 'runnerUp', 'third', 'fourth', 'secondRound'] as const;

/** Counts by team for each outcome, and all the goals, as `native.c` prints them. */
export type Counts1974 = Record<(typeof OUTCOMES)[number], Record<string, number>> & { goals: number; runs: number };

/** 300 million tournaments, played by a program that shares no code with this one. */
export function independentCounts(): Counts1974 {
  return JSON.parse(readFileSync(new URL('odds-1974.json', import.meta.url), 'utf8')) as Counts1974;
}

export function countsOf({ summary: { teams, runs, goalsPerRun } }: RunResult): Counts1974 {
  const byOutcome = OUTCOMES.map((outcome, place) => {
    const counts = teams.map(({ team, places, stages }) => {
      const probability = outcome === 'secondRound' ? stages[1]!.reach : places[place]!;
      return [team, Math.round(probability * runs)] as const;
    });
    return [outcome, Object.fromEntries(counts)] as const;
  });
  return { ...Object.fromEntries(byOutcome), goals: goalsPerRun * runs, runs } as Counts1974;
}

/** The variance of the goals in one tournament. */
export function goalsVariance({ summary: { goalsPerRun }, tables }: RunResult): number {
  const rows = tables.find(({ name }) => name === 'totals')!.rows as [number, number, number][];
  return rows.reduce((sum, [goals, , probability]) => sum + probability * (goals - goalsPerRun) ** 2, 0);
}

/**
 * How far apart `a` in `m` and `b` in `n` are, in standard errors: the root of the likelihood-ratio statistic.
 * It equals the usual z for large counts, and stays fair to a team that wins once in 300 million.
 */
function standardErrors(a: number, m: number, b: number, n: number): number {
  const pooled = (a + b) / (m + n);
  const term = (seen: number, expected: number): number => (seen === 0 ? 0 : seen * Math.log(seen / expected));
  const half = (count: number, runs: number): number =>
    term(count, runs * pooled) + term(runs - count, runs * (1 - pooled));
  return Math.sqrt(Math.max(0, 2 * (half(a, m) + half(b, n))));
}

/** The widest of the 81 gaps between two samples: each team's four places and second round, and the goals. */
export function widestGap(a: Counts1974, b: Counts1974, variance: number): { what: string; standardErrors: number } {
  const goalsError = Math.sqrt(variance * (1 / a.runs + 1 / b.runs));
  const gaps = [{ what: 'goals', standardErrors: Math.abs(a.goals / a.runs - b.goals / b.runs) / goalsError }];
  for (const outcome of OUTCOMES) {
    for (const [team, count] of Object.entries(b[outcome])) {
      const other = a[outcome][team];
      if (other === undefined) throw new Error(`one sample has no team named ${team}`);
      gaps.push({ what: `${team}, ${outcome}`, standardErrors: standardErrors(other, a.runs, count, b.runs) });
    }
  }
  return gaps.reduce((widest, gap) => (gap.standardErrors > widest.standardErrors ? gap : widest));
}
