import type { Dice } from '../../core/dice.js';
import type { Score } from '../../format/format.js';
import type { Teller } from '../../format/match-model.js';
import type { DiceTeam } from './ratings.js';

export interface NamedTeam extends DiceTeam {
  name: string;
}

export const KICKS = 5;

/** A kick scores on 1 to 4. */
export function kickScores(die: number): boolean {
  return die <= 4;
}

/** The higher Killer Instinct scores once. No die is rolled. */
export function extraTimeGoals(first: DiceTeam, second: DiceTeam): Score {
  return [Number(first.killerInstinct > second.killerInstinct), Number(second.killerInstinct > first.killerInstinct)];
}

export function playExtraTime(first: NamedTeam, second: NamedTeam, tell?: Teller): Score {
  const goals = extraTimeGoals(first, second);
  const scorer = goals[0] > 0 ? first.name : goals[1] > 0 ? second.name : 'nobody';
  tell?.({
    kind: 'event',
    text: `Extra time: Killer Instinct ${first.killerInstinct} against ${second.killerInstinct}, so ${scorer} scores`,
  });
  return goals;
}

/** Five kicks each; then the higher Tradition scores a last one; then sudden death. */
export function playShootOut(
  first: NamedTeam,
  second: NamedTeam,
  dice: Dice,
  tell?: Teller,
): { winner: 0 | 1; kicks: Score } {
  const kicks: Score = [0, 0];
  const takeKicks = (round: number): void => {
    for (const side of [0, 1] as const) {
      const die = dice.roll(6);
      if (kickScores(die)) kicks[side]++;
      tell?.({
        kind: 'roll',
        text:
          `${round > KICKS ? 'Sudden death, kick' : 'Kick'} ${round}: ${(side === 0 ? first : second).name} rolls ${die} ` +
          `and ${kickScores(die) ? 'scores' : 'misses'} (${kicks.join('-')})`,
      });
    }
  };

  for (let round = 1; round <= KICKS; round++) takeKicks(round);
  if (kicks[0] === kicks[1] && first.tradition !== second.tradition) {
    const side = first.tradition > second.tradition ? 0 : 1;
    kicks[side]++;
    tell?.({
      kind: 'event',
      text:
        `Level after five kicks: Tradition ${first.tradition} against ${second.tradition}, ` +
        `so ${(side === 0 ? first : second).name} scores the last one`,
    });
  }
  for (let round = KICKS + 1; kicks[0] === kicks[1]; round++) takeKicks(round);
  return { winner: kicks[0] > kicks[1] ? 0 : 1, kicks };
}
