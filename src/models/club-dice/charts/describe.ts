import type { Formation } from '../formations.js';
import type { Action } from './charts.js';

/** A chart's result in words. A shirt needs its formation. */
export function describeResult(result: unknown, formation?: Formation): string {
  if (result === null) return 'none';
  if (typeof result === 'number') return formation?.slots[result] ?? (result < 0 ? String(result) : `+${result}`);
  if (typeof result === 'string') return result;
  const action = result as Action;
  if (action.kind === 'shot') return `${action.name} (${action.value}) ${action.note}`.trim();
  return action.kind === 'booking' ? 'booking?' : action.kind;
}

/** "directFreeKick" as "direct free kick". */
export function inWords(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
