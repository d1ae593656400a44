import { cpus } from 'node:os';
import { matchesIn } from '../competition/grids.js';
import type { Scenario } from '../competition/scenario.js';
import { InputError, type Warn } from '../core/errors.js';
import { packageVersion } from '../core/package-files.js';
import { peakMemory } from '../core/peak-memory.js';
import { MOST_RUNS, parseSeed } from '../core/quantities.js';
import { BLOCK_RUNS } from '../core/stream.js';
import type { Tally } from '../core/tally.js';
import type { Crew } from '../pipeline/crew.js';
import { dispatch } from '../pipeline/dispatch.js';
import { Ledger } from '../pipeline/ledger.js';
import { availableCores, localCrew } from '../pipeline/local-crew.js';
import type { BenchmarkSummary, ThreadRate } from '../results/benchmark-summary.js';
import { jobOf, simulatorThreads } from './tally-runs.js';

export interface BenchmarkOptions {
  /** The most threads to try. By default, the cores available. */
  workers?: string | number;
  /** About how long to time each number of threads. By default 3. */
  seconds?: string | number;
  signal?: AbortSignal;
  warn?: Warn;
}

interface Timing {
  tally: Tally;
  seconds: number;
}

/** 1, 2, 4 and so on, and `most` itself. */
function threadCounts(most: number): number[] {
  const counts: number[] = [];
  for (let threads = 1; threads < most; threads *= 2) counts.push(threads);
  return [...counts, most];
}

function parseSeconds(given: string | number): number {
  const seconds = Number(given);
  if (seconds >= 0.01 && seconds <= 3600) return seconds;
  throw new InputError(`"${given}" will not do. Give a number of seconds from 0.01 to 3600.`, { file: '--seconds' });
}

/** Plays at least `wanted` runs: the same number of blocks for each thread, so that none stands idle where a block is slow. */
export async function timeRuns(crew: Crew, wanted: number, signal?: AbortSignal): Promise<Timing> {
  const round = crew.lanes() * BLOCK_RUNS;
  const goal = { from: 0, to: Math.min(MOST_RUNS, Math.ceil(wanted / round) * round) };
  const ledger = new Ledger();
  const started = performance.now();
  await dispatch(crew, { goal, ledger, signal });
  return { tally: ledger.total(), seconds: (performance.now() - started) / 1000 };
}

/** A first run pays for start-up. Longer ones warm the threads and find the rate, until one lasts long enough to count. */
export async function timeCrew(
  crew: Crew,
  seconds: number,
  signal?: AbortSignal,
): Promise<{ first: Timing; steady: Timing }> {
  const lasting = async (aim: number, from: Timing): Promise<Timing> => {
    const timing = await timeRuns(crew, (from.tally.runs / from.seconds) * aim, signal);
    return timing.seconds >= aim * 0.7 || timing.tally.runs === MOST_RUNS ? timing : lasting(aim, timing);
  };
  const first = await timeRuns(crew, 1, signal);
  return { first, steady: await lasting(seconds, await lasting(seconds / 4, first)) };
}

export function thisMachine(): BenchmarkSummary['machine'] {
  return {
    processor: cpus()[0]?.model.trim() ?? 'unknown processor',
    cores: availableCores(),
    platform: `${process.platform} ${process.arch}`,
    node: process.versions.node,
  };
}

/** How fast this machine plays a scenario on 1, 2, 4... threads. It writes no file. */
export async function benchmark(scenario: Scenario, options: BenchmarkOptions = {}): Promise<BenchmarkSummary> {
  const seconds = parseSeconds(options.seconds ?? 3);
  const settings = simulatorThreads(options.workers, options.warn);
  const job = jobOf(scenario, parseSeed(scenario.seed));
  const rates: ThreadRate[] = [];
  for (const threads of threadCounts(settings.threads)) {
    const crew = localCrew(job, Infinity, { ...settings, threads });
    const { first, steady } = await timeCrew(crew, seconds, options.signal).finally(() => crew.close());
    const { runs } = steady.tally;
    const runsPerSecond = runs / steady.seconds;
    rates.push({
      threads,
      runs,
      seconds: steady.seconds,
      runsPerSecond,
      matchesPerSecond: matchesIn(steady.tally) / steady.seconds,
      speedUp: runsPerSecond / (rates[0]?.runsPerSecond ?? runsPerSecond),
      startUpSeconds: first.seconds,
      peakMemoryBytes: peakMemory(),
    });
  }
  return {
    scenario: scenario.name,
    model: scenario.model,
    version: packageVersion(),
    machine: thisMachine(),
    rates,
  };
}
