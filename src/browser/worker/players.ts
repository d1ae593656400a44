import { type Remote, wrap } from 'comlink';
import type { Slot } from '../../format/format.js';
import type { Engine } from '../../kernel/engine.js';
import type { Inquiry } from '../../questions/condition.js';
import type { Scenario } from '../../scenario/scenario.js';
import { createSimulator, playSpan } from '../../schedule/simulator.js';
import type { Span } from '../../schedule/spans.js';
import type { Job, Played, Workers } from '../../schedule/workers.js';
import { PLAYER_NAME, startWorker } from '../messages.js';

/** Plays spans of one job at a time. */
export class BlockPlayer {
  private engine: Promise<Engine> | undefined;

  /** `job` comes with the first span of each. */
  async play(seed: string, span: Span, job?: { data: string; seats: Slot[] }): Promise<Played> {
    if (job) {
      const { inquiry, ...scenario } = JSON.parse(job.data) as Scenario & { inquiry?: Inquiry };
      this.engine = createSimulator(scenario, inquiry, job.seats);
    }
    return playSpan(await this.engine!, seed, span);
  }
}

interface PlayerThread {
  worker: Worker;
  player: Remote<BlockPlayer>;
  job?: Job;
  isBusy: boolean;
  task: Promise<unknown>;
}

/** Tasks are short, so that odds stream in and an edit need not wait. */
const TASK_SECONDS = { usual: 0.05, longest: 0.3 };

/** A thread still busy this long after an edit is replaced. A new one takes about as long to warm up. */
const PATIENCE_MILLISECONDS = 80;

/** The page's threads. They stay warm from one what-if to the next. */
export class PlayerThreads {
  private readonly threads: PlayerThread[];

  constructor(
    private readonly script: string,
    count: number,
  ) {
    this.threads = Array.from({ length: count }, () => this.started());
  }

  /** Waits for what is left of an abandoned job. */
  async free(): Promise<void> {
    if (this.threads.every(({ isBusy }) => !isBusy)) return;
    await Promise.race([
      Promise.allSettled(this.threads.map(({ task }) => task)),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
    ]);
    this.threads.forEach(({ isBusy, worker }, at) => {
      if (!isBusy) return;
      worker.terminate();
      this.threads[at] = this.started();
    });
  }

  /** `onPlayed` is called once each task's tally has been handed on. */
  workers(job: Job, seats: Slot[], onPlayed: () => void): Workers {
    return {
      capacity: () => this.threads.length,
      taskSeconds: TASK_SECONDS.usual,
      longestSeconds: TASK_SECONDS.longest,
      play: (span) => {
        const thread = this.threads.find(({ isBusy }) => !isBusy)!;
        const task = thread.player
          .play(job.seed, span, thread.job === job ? undefined : { data: job.data, seats })
          .finally(() => {
            thread.isBusy = false;
            setTimeout(onPlayed);
          });
        Object.assign(thread, { job, task, isBusy: true });
        return task;
      },
      close: async () => {},
    };
  }

  private started(): PlayerThread {
    const worker = startWorker(this.script, PLAYER_NAME);
    return { worker, player: wrap<BlockPlayer>(worker), isBusy: false, task: Promise.resolve() };
  }
}
