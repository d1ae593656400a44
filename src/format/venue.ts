import { FIRST_AT_HOME, NEUTRAL, SECOND_AT_HOME, type Venue } from './match-model.js';
import type { TeamId } from './team.js';

/**
 * Where a match is played. `homeSides` is the stage's, but false for a play-off or a replay.
 * `hosts` is the format's, but empty under a model without home advantage.
 */
export function venueOf(first: TeamId, second: TeamId, homeSides: boolean, hosts: readonly TeamId[]): Venue {
  if (homeSides) return FIRST_AT_HOME;
  if (hosts.includes(first) === hosts.includes(second)) return NEUTRAL;
  return hosts.includes(first) ? FIRST_AT_HOME : SECOND_AT_HOME;
}
