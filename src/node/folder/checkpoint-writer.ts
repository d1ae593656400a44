import { rm, writeFile } from 'node:fs/promises';
import stubborn from 'stubborn-fs';
import type { Checkpoint } from '../../schedule/checkpoint.js';
import { diskError, PATIENCE } from '../disk.js';
import { encodeCheckpoint } from './checkpoint-file.js';

/** The first save comes early, so that a full disk is found at once and even a brief run leaves its terms behind. */
const FIRST_SECONDS = 1;

export interface CheckpointHooks {
  current(): Checkpoint;
  /** Throws if the file may not be written. */
  before(): void;
}

/** Keeps one file up to date with a run, without holding up the thread that feeds the workers. */
export class CheckpointWriter {
  /** The runs that a resumed run would start from. */
  savedRuns: number;
  private due: number;
  private writing: Promise<void> | undefined;
  private failure: { error: unknown } | undefined;

  /** With `everySeconds` infinite, only `saveNow` saves. */
  constructor(
    private readonly file: string,
    private readonly everySeconds: number,
    private readonly hooks: CheckpointHooks,
  ) {
    this.due = everySeconds === Infinity ? Infinity : performance.now() + 1000 * Math.min(everySeconds, FIRST_SECONDS);
    this.savedRuns = hooks.current().ledger.runs;
  }

  /** Starts a save if one is due. Throws if the last one failed. */
  tick(): void {
    if (this.failure) throw this.failure.error;
    if (this.writing || performance.now() < this.due || this.hooks.current().ledger.runs <= this.savedRuns) return;
    this.due = performance.now() + 1000 * this.everySeconds;
    this.writing = this.write()
      .catch((error: unknown) => void (this.failure = { error }))
      .finally(() => (this.writing = undefined));
  }

  /** Waits for a save that is under way. */
  async settle(): Promise<void> {
    await this.writing;
  }

  async saveNow(): Promise<void> {
    await this.settle();
    await this.write();
  }

  /** The file holds the old checkpoint or the new one, whenever the process or the power fails. */
  private async write(): Promise<void> {
    const checkpoint = this.hooks.current();
    const { runs } = checkpoint.ledger;
    if (runs <= this.savedRuns) return;
    const bytes = encodeCheckpoint(checkpoint);

    this.hooks.before();
    try {
      await writeFile(draftOf(this.file), bytes, { flush: true });
      await stubborn.retry.rename(PATIENCE)(draftOf(this.file), this.file);
    } catch (error) {
      await rm(draftOf(this.file), { force: true });
      throw diskError(error, 'write', this.file);
    }
    this.savedRuns = runs;
  }
}

export function draftOf(file: string): string {
  return `${file}.tmp`;
}
