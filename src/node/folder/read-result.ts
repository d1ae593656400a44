import type { Table } from 'apache-arrow';
import type { RunResult } from '../../results/run-result.js';
import { arrowMetadata } from './record.js';
import { openResultFolder, readResultFolder } from './result-folder.js';
import { resultOf, unfinishedRun } from './saved-run.js';

/**
 * Reads a result folder, checking each table against its hash in `run.json`.
 * A folder that has only the checkpoint of an unfinished run gives the odds so far, with `summary.partial` set.
 */
export async function readResult(folder: string): Promise<RunResult> {
  if (openResultFolder(folder)) return readResultFolder(folder);

  const saved = unfinishedRun(folder);
  return saved ? resultOf(saved.checkpoint, true) : readResultFolder(folder);
}

/** A result's tables by name, such as `teams`, with the same types and metadata as their files. */
export async function arrowTables(result: RunResult): Promise<Record<string, Table>> {
  const [{ tableFromIPC }, { toArrowFile }] = await Promise.all([
    import('apache-arrow'),
    import('../../results/arrow.js'),
  ]);
  const metadata = arrowMetadata(result);
  return Object.fromEntries(result.tables.map((table) => [table.name, tableFromIPC(toArrowFile(table, metadata))]));
}

/** What `simulate` and `mergeShards` return. `summary` is the JSON of `run`. */
export interface Simulation extends RunResult {
  /** Where it was written, if anywhere. */
  folder?: string;
  /** The tables by name, such as `teams`, with the same types and metadata as their Arrow files. */
  arrow(): Promise<Record<string, Table>>;
}

export function simulationOf(result: RunResult, folder: string | undefined): Simulation {
  return { ...result, ...(folder !== undefined && { folder }), arrow: () => arrowTables(result) };
}
