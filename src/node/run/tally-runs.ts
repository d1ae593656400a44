import type { Warn } from '../../core/errors.js';
import { parseWhole } from '../../core/quantities.js';
import type { Tally } from '../../core/tally.js';
import type { Scenario } from '../../scenario/scenario.js';
import { dispatch } from '../../schedule/dispatch.js';
import { Ledger } from '../../schedule/ledger.js';
import { blocksIn } from '../../schedule/spans.js';
import { jobOf } from '../../schedule/workers.js';
import { packageFile } from '../package-files.js';
import { availableCores, localWorkers } from '../threads/local-workers.js';
import type { PoolSettings } from '../threads/thread-pool.js';

const MOST_WORKERS = 1024;

export function simulatorThreads(workers: number | string | undefined, warn: Warn = () => {}): PoolSettings {
  return {
    workerFile: packageFile('dist/cli/thread.js'),
    threads: workers === undefined ? availableCores() : parseWhole(workers, 'workers', 1, MOST_WORKERS),
    warn,
  };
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
  const threads = localWorkers(jobOf(scenario, seed), blocksIn(goal), simulatorThreads(workers));
  try {
    await dispatch(threads, { goal, ledger, signal });
  } finally {
    await threads.close();
  }
  return ledger.total();
}
