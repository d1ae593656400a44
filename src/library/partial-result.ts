import type { RunResult } from '../results/run-result.js';
import { resultOf, unfinishedRun } from './saved-run.js';

/** The odds so far of the unfinished run in a folder, of this stream version or an older. Nothing if there is none. */
export async function readPartialResult(folder: string): Promise<RunResult | undefined> {
  const saved = unfinishedRun(folder);
  return saved && resultOf(saved.checkpoint, true);
}
