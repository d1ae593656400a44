import type { Scenario } from '../competition/scenario.js';
import type { Tally } from '../core/tally.js';
import { mostMatches } from '../kernel/matches.js';
import type { Checkpoint } from '../pipeline/checkpoint.js';
import type { Crew } from '../pipeline/crew.js';
import { dispatch } from '../pipeline/dispatch.js';
import { localCrew, soloCrew } from '../pipeline/local-crew.js';
import { milestoneFrom } from '../pipeline/milestones.js';
import { ProgressMeter } from '../pipeline/progress.js';
import { shardSpan } from '../pipeline/shards.js';
import { blocksIn, runsIn } from '../pipeline/spans.js';
import { decimalsToShow, percent, whole } from '../report/figures.js';
import { titleHalfWidth } from './precision.js';
import type { RunSettings, SimulateOptions } from './run-options.js';
import { createSimulator } from './simulator.js';
import { jobOf } from './tally-runs.js';

/** Fills the run's ledger up to its target, on threads or on a cluster. */
export async function playOut(
  run: Checkpoint,
  settings: RunSettings,
  { signal, onProgress, out }: SimulateOptions,
  onTick: () => void,
): Promise<void> {
  const { ledger, target } = run;
  const { precision } = target;
  const goal = shardSpan(target.runs, target.shard);
  let totalRuns = runsIn(goal);
  const enough = (tally: Tally): boolean => {
    const excess = titleHalfWidth(tally) / precision!;
    // A half-width falls as the square root of the runs.
    totalRuns = Math.min(runsIn(goal), milestoneFrom(tally.runs * excess * excess));
    return excess <= 1;
  };
  const meter = new ProgressMeter(ledger.runs);
  const crew = await crewFor(run, settings, blocksIn({ from: ledger.blocks.runs, to: totalRuns }), signal);
  try {
    const played = dispatch(crew, {
      goal,
      ledger,
      signal,
      enough: precision === undefined ? undefined : enough,
      onTick(): void {
        onTick();
        onProgress?.(meter.read(ledger.runs, Math.max(totalRuns, ledger.runs)));
      },
    });
    // The threads are starting, and this one has nothing else to do.
    await Promise.all([played, out !== undefined && import('../results/arrow.js')]);
  } finally {
    await crew.close();
  }
  onProgress?.(meter.read(ledger.runs, ledger.runs));
  const reached = precision === undefined ? 0 : titleHalfWidth(ledger.total());
  if (reached > (precision ?? 0)) {
    settings.warn(
      `The limit of ${whole(ledger.runs)} runs came first: the precision reached is ${percent(reached, decimalsToShow(reached) + 1)}.`,
    );
  }
}

/** Whether setting up and playing one block holds the calling thread for only a moment, under any model. */
function isBrief({ format }: Scenario): boolean {
  return format.teams <= 32 && mostMatches(format) <= 64;
}

async function crewFor(run: Checkpoint, settings: RunSettings, blocks: number, signal?: AbortSignal): Promise<Crew> {
  const { seed, cluster, pool, warn } = settings;
  const scenario = run.subject as Scenario;
  const job = jobOf(scenario, seed);
  if (!cluster && blocks <= 1 && isBrief(scenario)) return soloCrew(await createSimulator(scenario), job.seed);
  if (!cluster) return localCrew(job, blocks, pool);
  const { clusterCrew } = await import('../pipeline/cluster/submitter.js');
  return clusterCrew(job, { ...cluster, warn, signal });
}
