import { compare, type Comparison } from '../results/comparison.js';
import type { RunResult } from '../results/run-result.js';
import { readResult } from './folder/read-result.js';

/** How each team's odds changed from one result to another. Each is a result, or the path of a result folder. */
export async function compareResults(before: string | RunResult, after: string | RunResult): Promise<Comparison> {
  const open = async (source: string | RunResult): Promise<RunResult> =>
    typeof source === 'string' ? { ...(await readResult(source)), tables: [] } : source;
  return compare(await open(before), await open(after));
}
