import type { Scenario } from '../scenario/scenario.js';
import type { Ledger } from './ledger.js';
import type { Shard } from './shards.js';

/** What a run was asked to play. With a `precision`, `runs` is only an upper limit. */
export interface Target {
  runs: number;
  precision?: number;
  shard?: Shard;
}

/** Runs can be added together only if their `hash`, `seed` and `stream` are the same. */
export interface Identity {
  /** What people call the job. */
  name: string;
  /** Of all in the job's data that decides the counts. */
  hash: string;
  seed: string;
  stream: number;
}

/** A run's counts, with all that is needed to go on from them or to report them. */
export interface Checkpoint extends Identity {
  subject: Scenario;
  target: Target;
  /** Spent so far, over every sitting. */
  seconds: number;
  ledger: Ledger;
}

/** What keeps `found` from being added to `wanted`, as a phrase such as "another seed (5, not 1)". */
export function mismatch(found: Identity, wanted: Identity): string | undefined {
  if (found.hash !== wanted.hash) {
    return found.name === wanted.name
      ? `another scenario ("${found.name}" with other teams, ratings, format, results or questions)`
      : `another scenario ("${found.name}", not "${wanted.name}")`;
  }
  if (found.seed !== wanted.seed) return `another seed (${found.seed}, not ${wanted.seed})`;
  if (found.stream !== wanted.stream) return `another stream version (${found.stream}, not ${wanted.stream})`;
  return undefined;
}
