import { legsOfPlayOff, type PlayOff } from '../format/criteria.js';
import type { Table, TeamId, Tie } from '../format/format.js';
import type { GivenMatch } from '../format/given.js';
import type { MatchRole, Verdict } from './observer.js';
import { finalScore } from './standings.js';

/** The rules of a contest that must have a winner: a tie, or a table's play-off. */
export interface Knockout {
  step: Table | Tie;
  legs: 1 | 2;
  awayGoals: boolean;
  extraTime: boolean;
  homeSides: boolean;
  drawn: PlayOff['drawn'];
}

export function tieRules(tie: Tie, homeSides: boolean): Knockout {
  const { legs, awayGoals, extraTime } = tie;
  return { step: tie, legs, awayGoals, extraTime, homeSides, drawn: 'shoot-out' };
}

export function playOffRules(table: Table, playOff: PlayOff): Knockout {
  const { drawn, hosted, noExtraTime } = playOff;
  const legs = legsOfPlayOff(playOff);
  return { step: table, legs, awayGoals: false, extraTime: !noExtraTime, homeSides: hosted !== undefined, drawn };
}

/** The sides in the order of their first match. In a play-off, the higher of `entrants` is first, and hosts any second leg. */
export function openingSides({ step, legs }: Knockout, [a, b]: readonly [TeamId, TeamId]): [TeamId, TeamId] {
  return step.kind === 'table' && legs === 2 ? [b, a] : [a, b];
}

/** The sides of match number `at`, from 0: the legs, then any replays. */
export function meeting(
  { step, legs, homeSides }: Knockout,
  [a, b]: readonly [TeamId, TeamId],
  at: number,
): { first: TeamId; second: TeamId; homeSides: boolean; role: MatchRole } {
  if (at >= legs) return { first: a, second: b, homeSides: false, role: 'replay' };
  if (at === 1) return { first: b, second: a, homeSides, role: 'second-leg' };
  if (legs === 2) return { first: a, second: b, homeSides, role: 'first-leg' };
  return { first: a, second: b, homeSides, role: step.kind === 'table' ? 'play-off' : 'match' };
}

/** Who is ahead on goals, once every leg is in `played`. A replay starts afresh, and stands alone. */
export function aheadOnGoals({ legs, awayGoals }: Knockout, played: readonly GivenMatch[]): Verdict | undefined {
  const last = played.at(-1)!;
  const [home, away] = finalScore(last);
  if (legs === 1 || played.length > legs) return verdictOn(last, home - away, 'score');
  // The home side of the second leg was away in the first.
  const [earlierHome, earlierAway] = finalScore(played[0]!);
  return (
    verdictOn(last, home + earlierAway - away - earlierHome, 'score') ??
    (awayGoals ? verdictOn(last, earlierAway - away, 'away-goals') : undefined)
  );
}

/** `lead` is the first side's. */
export function verdictOn(
  { first, second }: { first: TeamId; second: TeamId },
  lead: number,
  by: Verdict['by'],
): Verdict | undefined {
  if (lead === 0) return undefined;
  return lead > 0 ? { winner: first, loser: second, by } : { winner: second, loser: first, by };
}
