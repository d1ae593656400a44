import type { Score } from '../../../format/format.js';
import { SHOOT_OUT_KICKS } from '../numbers.js';
import { scoringSum } from '../rules.js';
import type { ClubMatch } from './match.js';

/**
 * Five kicks each, then sudden death, by those on the pitch in the order of penalty takers. A kick scores on a d20
 * of at most the shoot-out value plus the kicker's SHOT. Returns the home side's successes and the away side's.
 */
export function shootOut(match: ClubMatch): Score {
  const sides = [match.home, match.away];
  const takers = sides.map((side) => side.takers());
  const scored: Score = [0, 0];
  const taken: Score = [0, 0];
  const outOfReach = (at: 0 | 1): boolean => {
    const left = Math.max(SHOOT_OUT_KICKS, ...taken) - taken[at];
    return scored[at] + left < scored[1 - at]!;
  };
  for (let at = 0; !outOfReach(0) && !outOfReach(1); at = 1 - at) {
    const side = sides[at]!;
    const { player } = side.pitch[takers[at]![taken[at]!++ % takers[at]!.length]!]!;
    const sum = scoringSum(player.shot[side.card], match.charts.shootOutValue, 0);
    match.dice.announce?.(`${player.name}'s kick, which scores on ${sum} or less`);
    const roll = match.dice.roll(20);
    if (roll <= sum) scored[at]!++;
    match.show?.(`Shoot-out kick: sum ${sum}; d20 ${roll}`);
    const text = `${player.name} (${side.name}) ${roll <= sum ? 'scores' : 'fails'}: ${scored.join('-')}`;
    match.tell?.({ kind: 'event', text: `${'pens'.padStart(6)}  ${text}` });
  }
  return scored;
}
