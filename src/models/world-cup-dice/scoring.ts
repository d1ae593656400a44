import type { Dice } from '../../core/dice.js';
import { type Effect, goalsAt, LAST_COLUMN, LETTERS, THIRD_DIE_TABLES, type ThirdDieTable } from './charts.js';

/** One side's dice in one match, and what they came to. */
export interface ScoringRoll {
  column: number;
  pair: [number, number];
  third: number;
  /** Present when the third die acted. */
  extra?: { die: number; effect: Effect };
  goals: number;
}

function applyEffect(effect: Effect, column: number, sum: number): number {
  if ('shift' in effect) return goalsAt(column + effect.shift, sum);
  const goals = goalsAt(column, sum);
  if ('add' in effect) return goals + effect.add;
  return goals === 0 ? effect.forNil : goals * effect.times;
}

/** Two dice read the column. A third at or under the team's rating calls for a fourth, on the third-die table. */
export function rollGoals(
  column: number,
  thirdDie: number,
  table: ThirdDieTable,
  dice: Pick<Dice, 'roll'>,
): ScoringRoll {
  const pair: [number, number] = [dice.roll(6), dice.roll(6)];
  const sum = pair[0] + pair[1];
  const third = dice.roll(6);
  if (third > thirdDie) return { column, pair, third, goals: goalsAt(column, sum) };
  const die = dice.roll(6);
  const effect = THIRD_DIE_TABLES[table][die - 1]!;
  return { column, pair, third, extra: { die, effect }, goals: applyEffect(effect, column, sum) };
}

function goalsText(goals: number): string {
  return goals === 1 ? '1 goal' : `${goals} goals`;
}

function effectText(effect: Effect, column: number): string {
  if ('shift' in effect) return `shift to column ${LETTERS[Math.min(column + effect.shift, LAST_COLUMN)]}`;
  if ('add' in effect) return effect.add === 0 ? 'no effect' : `add ${goalsText(effect.add)}`;
  return effect.times === 2 ? 'doubled' : 'tripled';
}

/** As "column E, rolls 3+4=7: 1 goal; third die 2 acts, rolls 5, doubled: 2 goals". */
export function describeRoll({ column, pair: [a, b], third, extra, goals }: ScoringRoll): string {
  const plain = `column ${LETTERS[column]}, rolls ${a}+${b}=${a + b}: ${goalsText(goalsAt(column, a + b))}`;
  if (!extra) return `${plain}; third die ${third} does nothing`;
  return `${plain}; third die ${third} acts, rolls ${extra.die}, ${effectText(extra.effect, column)}: ${goalsText(goals)}`;
}
