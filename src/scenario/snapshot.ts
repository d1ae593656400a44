import { digestOf } from '../core/digest.js';
import { InputError, type Place } from '../core/errors.js';
import type { Scenario } from './scenario.js';

const SNAPSHOT_FORMAT = 'matchroll-scenario';
const SNAPSHOT_VERSION = 1;

/** A scenario as one JSON file that needs no other: what a report offers in place of its author's files. */
export function snapshotText(scenario: Scenario): string {
  const checksum = digestOf(JSON.stringify(scenario));
  return `${JSON.stringify({ format: SNAPSHOT_FORMAT, formatVersion: SNAPSHOT_VERSION, checksum, scenario })}\n`;
}

/** `value` is the file's JSON. The checksum vouches for the scenario, which is not checked again. */
export function scenarioInSnapshot(value: unknown, place: Place): Scenario {
  const { formatVersion, checksum, scenario } = (value ?? {}) as {
    formatVersion?: unknown;
    checksum?: string;
    scenario?: Scenario;
  };
  if (typeof formatVersion === 'number' && formatVersion > SNAPSHOT_VERSION)
    throw new InputError('a later release wrote this. Install a newer matchroll.', place, 'newer-version');
  if (scenario && checksum === digestOf(JSON.stringify(scenario))) return scenario;
  throw new InputError(
    'this has been altered since a report gave it. Save it again from there, and change it with `set` and `results`.',
    place,
    'damaged-file',
  );
}
