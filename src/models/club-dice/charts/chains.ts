import { chancesOf, type Chart } from '../../shared/charts/chart.js';
import { type Action, type Charts, type LooseBall, reboundShot, type SETTLED_BALLS, type Shot } from './charts.js';

/** Real football has about 1.2. */
export const LONGEST_CHAIN = 20;

/** Results with their chances, which sum to 1. A result may appear more than once. */
export type ChainOdds<Result> = [Result, number][];
export type SettledBall = (typeof SETTLED_BALLS)[number];

/** Follows each result with the odds that it leads to. */
export function followed<From, To>(odds: ChainOdds<From>, next: (result: From) => ChainOdds<To>): ChainOdds<To> {
  return odds.flatMap(([result, chance]) => next(result).map(([then, share]): [To, number] => [then, chance * share]));
}

/** The same odds with each result once. */
export function merged<Result>(odds: ChainOdds<Result>): ChainOdds<Result> {
  const sums = new Map<Result, number>();
  for (const [result, chance] of odds) sums.set(result, (sums.get(result) ?? 0) + chance);
  return [...sums];
}

export function looseBallOdds(charts: Charts, chart: Chart<LooseBall>): ChainOdds<SettledBall> {
  return merged(followed(chancesOf(chart), (ball) => (ball === 'own goal?' ? chancesOf(charts.ownGoal) : [[ball, 1]])));
}

/** The shot chart with the close, defender, woodwork and blocked charts behind it. */
export function shotOdds(charts: Charts, { column }: Shot): ChainOdds<SettledBall | 'on target'> {
  const after = (result: string): ChainOdds<SettledBall | 'on target'> => {
    if (result === 'close' || result === 'defender')
      return followed<string, SettledBall | 'on target'>(chancesOf<string>(charts[result]), after);
    if (result === 'woodwork' || result === 'blocked') return looseBallOdds(charts, charts[result]);
    return [[result === 'on target' ? result : 'over', 1]];
  };
  return merged(followed(chancesOf(charts.shot[column]), after));
}

export function cornerOdds({ corner }: Charts): ChainOdds<Action> {
  return followed(
    corner.map((column): [Chart<Action>, number] => [column, 1 / corner.length]),
    chancesOf,
  );
}

/**
 * The mean number of corners and rebounds in a chain, from whichever start is worse, were every shot on target saved.
 * With M the chances that one leads to the next, that is the larger row sum of (I - M)^-1.
 */
export function meanChainLength(charts: Charts): number {
  const afterShot = (shot: Shot): ChainOdds<string> =>
    followed(shotOdds(charts, shot), (ball) =>
      ball === 'on target' ? looseBallOdds(charts, charts.saved) : [[ball, 1]],
    );
  const row = (odds: ChainOdds<string>): [number, number] => {
    const chances = new Map(merged(odds));
    return [chances.get('corner') ?? 0, chances.get('rebound') ?? 0];
  };
  const [a, b] = row(
    followed(cornerOdds(charts), (next) => (next.kind === 'shot' ? afterShot(next) : [[next.kind, 1]])),
  );
  const [c, d] = row(afterShot(reboundShot(charts)));
  const determinant = (1 - a) * (1 - d) - b * c;
  return determinant < 1e-9 ? Infinity : Math.max(1 - d + b, 1 - a + c) / determinant;
}
