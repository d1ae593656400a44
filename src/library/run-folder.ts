import { mkdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Warn } from '../core/errors.js';
import { type Checkpoint, encodeCheckpoint } from '../pipeline/checkpoint.js';
import { CheckpointWriter, draftOf } from '../pipeline/checkpoint-writer.js';
import { type FolderLock, lockFolder } from '../pipeline/folder-lock.js';
import { diskError, isTaken } from '../results/disk.js';
import { checkOutputFolder, writeResultFolder } from '../results/folder.js';
import type { RunResult } from '../results/run-result.js';
import { REPORT_FILE } from '../results/seal.js';
import { CHECKPOINT_FILE, finishedRun, type SavedRun, TALLY_FILE, unfinishedRun } from './saved-run.js';

export interface FolderUse {
  csv?: boolean;
  report?: boolean;
  warn?: Warn;
  signal?: AbortSignal;
}

/** An output folder, checked and locked for one run or merge. */
export class RunFolder {
  readonly checkpointFile: string;
  /** Whether a checkpoint in the folder is this run's own, and so may be replaced. */
  private ownsCheckpoint = false;

  private constructor(
    readonly path: string,
    private readonly use: FolderUse,
    private readonly lock: FolderLock,
    private readonly firstMade: string | undefined,
  ) {
    this.checkpointFile = join(path, CHECKPOINT_FILE);
  }

  static async claim(path: string, use: FolderUse): Promise<RunFolder> {
    checkOutputFolder(path, { csv: use.csv, extraFiles: use.report ? [TALLY_FILE, REPORT_FILE] : [TALLY_FILE] });
    let firstMade: string | undefined;
    try {
      firstMade = mkdirSync(resolve(path), { recursive: true });
      return new RunFolder(path, use, await lockFolder(path, use.warn ?? (() => {}), use.signal), firstMade);
    } catch (error) {
      removeIfEmpty(path, firstMade);
      throw diskError(error, 'write', path);
    }
  }

  /** The latest run here, which this one is to continue. */
  adopt(): SavedRun | undefined {
    this.ownsCheckpoint = true;
    return unfinishedRun(this.path) ?? finishedRun(this.path);
  }

  checkpointWriter(everySeconds: number, current: () => Checkpoint): CheckpointWriter {
    const explain = (error: unknown): Error => diskError(error, 'write', this.checkpointFile);
    return new CheckpointWriter(this.checkpointFile, everySeconds, { current, before: () => this.clear(), explain });
  }

  /** Replaces the folder's result, and only then removes the checkpoint that led to it. */
  async publish(result: RunResult, checkpoint: Checkpoint): Promise<void> {
    const report = this.use.report && (await import('../report/html/run-report.js')).runReport(result);
    const extraFiles = { [TALLY_FILE]: encodeCheckpoint(checkpoint), ...(report && { [REPORT_FILE]: report }) };
    this.clear();
    await writeResultFolder(this.path, result, { csv: this.use.csv, extraFiles });
    for (const file of [this.checkpointFile, draftOf(this.checkpointFile)]) rmSync(file, { force: true });
  }

  release(): void {
    this.lock.release();
    removeIfEmpty(this.path, this.firstMade);
  }

  /** Comes before every write. Another run's checkpoint may hold hours of work, so it is moved and never replaced. */
  private clear(): void {
    this.lock.check();
    if (!this.ownsCheckpoint && isTaken(this.checkpointFile)) {
      let number = 1;
      while (isTaken(join(this.path, `set-aside-${number}`))) number++;
      const aside = join(this.path, `set-aside-${number}`);
      try {
        mkdirSync(aside);
        renameSync(this.checkpointFile, join(aside, CHECKPOINT_FILE));
      } catch (error) {
        throw diskError(error, 'write', aside);
      }
      this.use.warn?.(
        `${this.path} held the checkpoint of an unfinished run, which is now in ${aside}. ` +
          'To go on with that run, give --resume and that folder as --out; otherwise delete it.',
      );
    }
    this.ownsCheckpoint = true;
  }
}

/** Undoes a recursive `mkdir`, as far as nothing has been put in its folders. */
function removeIfEmpty(path: string, firstMade: string | undefined): void {
  if (firstMade === undefined) return;
  try {
    for (let folder = resolve(path); folder.startsWith(firstMade); folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // It holds something.
  }
}
