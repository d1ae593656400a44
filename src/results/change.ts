import { type Interval, wilson, Z_95 } from '../core/wilson.js';

export interface Sample {
  count: number;
  runs: number;
  /** The chance is known to be exactly `count / runs`, as it is for a team that is out. */
  exact?: boolean;
}

/**
 * The most negative correlation that two sampled shares can have, if their first runs used the same dice.
 * One run's outcomes have a covariance of at least max(0, p + q - 1) - p q, whatever the dice do.
 */
function worstCorrelation(before: Sample, after: Sample): number {
  const [p, q] = [before.count / before.runs, after.count / after.runs];
  const variances = p * (1 - p) * q * (1 - q);
  if (variances === 0) return 0;
  const overlap = Math.min(before.runs, after.runs) / Math.sqrt(before.runs * after.runs);
  return (overlap * (Math.max(0, p + q - 1) - p * q)) / Math.sqrt(variances);
}

/**
 * The interval of `after` less `before`, from their two Wilson intervals (Newcombe, 1998).
 * Samples that share dice are correlated, and counts cannot show how. They get the widest interval that any
 * correlation could call for.
 */
export function changeInterval(before: Sample, after: Sample, sharedDice: boolean, z = Z_95): Interval {
  const margins = ({ count, runs, exact }: Sample): { down: number; up: number } => {
    const { low, high } = wilson(count, runs, z);
    return exact ? { down: 0, up: 0 } : { down: count / runs - low, up: high - count / runs };
  };
  const [from, to] = [margins(before), margins(after)];
  const correlation = sharedDice ? worstCorrelation(before, after) : 0;
  const joint = (a: number, b: number): number => Math.sqrt(a * a + b * b - 2 * correlation * a * b);
  const change = after.count / after.runs - before.count / before.runs;
  return {
    low: Math.max(-1, change - joint(to.down, from.up)),
    high: Math.min(1, change + joint(to.up, from.down)),
  };
}
