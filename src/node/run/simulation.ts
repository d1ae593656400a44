import type { Table } from 'apache-arrow';
import type { RunResult } from '../../results/run-result.js';

/** What `simulate` and `mergeShards` return. `summary` is the JSON of `run`. */
export interface Simulation extends RunResult {
  /** Where it was written, if anywhere. */
  folder?: string;
  /** The tables by name, such as `teams`, with the same types and metadata as their Arrow files. */
  arrow(): Promise<Record<string, Table>>;
}

export function simulationOf(result: RunResult, folder: string | undefined): Simulation {
  const arrow = async (): Promise<Record<string, Table>> =>
    (await import('../folder/read-result.js')).arrowTables(result);
  return { ...result, ...(folder !== undefined && { folder }), arrow };
}
