import type { Warn } from '../core/errors.js';
import { knowsOutcome } from '../format/match-model.js';
import { isPlayed } from '../format/result-row.js';
import type { Scenario } from './scenario.js';

/** The scenario, marked as hindsight if its ratings learnt from a later day than the odds stand on, or from a match that is played again. */
export function withHindsightShown(scenario: Scenario, warn?: Warn): Scenario {
  const { fittedTo, ratingsSource, real, fixed } = scenario;
  if (fittedTo === undefined || knowsOutcome(ratingsSource)) return scenario;
  const learnt = (real?.results ?? []).filter((row) => isPlayed(row) && row.date !== undefined && row.date <= fittedTo);
  const isEarlier = fixed?.asOf !== undefined && fixed.asOf < fittedTo;
  if (!isEarlier && learnt.length <= (fixed?.matches ?? 0)) return scenario;
  const what = isEarlier ? `after ${fixed.asOf}` : 'and some of those are played again here';
  warn?.(
    `The ratings learnt from matches up to ${fittedTo}, ${what}, so these odds are hindsight. For a forecast, add \`refit\`.`,
  );
  return { ...scenario, ratingsSource: 'hindsight' };
}
