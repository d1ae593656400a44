import type { Scenario } from '../competition/scenario.js';
import type { Warn } from '../core/errors.js';
import { packageFile } from '../core/package-files.js';
import { parseWhole } from '../core/quantities.js';
import type { Tally } from '../core/tally.js';
import type { Job } from '../pipeline/crew.js';
import { dispatch } from '../pipeline/dispatch.js';
import { Ledger } from '../pipeline/ledger.js';
import { availableCores, localCrew } from '../pipeline/local-crew.js';
import { blocksIn } from '../pipeline/spans.js';
import type { PoolSettings } from '../pipeline/thread-pool.js';

const MOST_WORKERS = 1024;

export function simulatorThreads(workers: number | string | undefined, warn: Warn = () => {}): PoolSettings {
  return {
    workerFile: packageFile('dist/library/simulator-thread.js'),
    threads: workers === undefined ? availableCores() : parseWhole(workers, '--workers', 1, MOST_WORKERS),
    warn,
  };
}

/** The real results decide no count, so they stay behind. */
export function jobOf(scenario: Scenario, seed: bigint): Job {
  return { data: JSON.stringify({ ...scenario, real: undefined }), seed: String(seed) };
}

export interface TallyOptions {
  runs: number;
  seed: bigint;
  workers?: number | string;
  signal?: AbortSignal;
}

/** The bare counts of some runs on this machine's threads: no summary, and no files. */
export async function tallyRuns(scenario: Scenario, { runs, seed, workers, signal }: TallyOptions): Promise<Tally> {
  const goal = { from: 0, to: runs };
  const ledger = new Ledger();
  const crew = localCrew(jobOf(scenario, seed), blocksIn(goal), simulatorThreads(workers));
  try {
    await dispatch(crew, { goal, ledger, signal });
  } finally {
    await crew.close();
  }
  return ledger.total();
}
