import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Job, Workers } from '../../schedule/workers.js';
import { type PoolSettings, ThreadPool } from './thread-pool.js';

/** The fastest job plays about this many blocks in the time that a thread takes to start. */
const BLOCKS_FOR_A_THREAD = 200;
/** A run that is still going after this long is slower than that, and gets all its threads. */
const SHORT_RUN_MILLISECONDS = 350;

/** This machine's threads, of which no more start than `blocks` give work for. */
export function localWorkers(job: Job, blocks: number, settings: PoolSettings): Workers {
  const threads = Math.max(1, Math.min(settings.threads, blocks));
  const atOnce = Math.max(1, Math.min(threads, Math.ceil(blocks / BLOCKS_FOR_A_THREAD)));
  const pool = new ThreadPool({ ...settings, threads }, atOnce);
  const started = performance.now();
  return {
    capacity: () => (performance.now() - started < SHORT_RUN_MILLISECONDS ? atOnce : threads),
    taskSeconds: 0.75,
    play: (span) => pool.play({ ...job, span }),
    close: () => pool.close(),
  };
}

/** The cores that this process may use, within a container's quota, which Node 20 does not read. */
export function availableCores(): number {
  let quota = Infinity;
  try {
    const [allowed, period] = readFileSync('/sys/fs/cgroup/cpu.max', 'utf8').split(' ').map(Number);
    quota = Math.ceil(allowed! / period!) || Infinity;
  } catch {
    // No control groups, so no quota.
  }
  return Math.min(availableParallelism(), quota);
}
