import type { Dice } from '../../core/dice.js';

/** The index of one of `weights`, in proportion to them. An index of weight 0 never comes up. */
export function sample(weights: readonly number[], dice: Dice): number {
  let left = dice.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  for (let index = 0; index < weights.length; index++) {
    left -= weights[index]!;
    if (left < 0) return index;
  }
  return weights.findLastIndex((weight) => weight > 0);
}
