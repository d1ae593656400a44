import { ageWeight, type Evidence } from '../../calibrate/evidence.js';
import type { Strengths } from './fit-strengths.js';

/** Days without a match after which a club has been in another league: longer than any close season. */
const ABSENCE = 270;

/** A club whose first match comes within this many days of the history's first was there from the start. */
const OPENING = 60;

/**
 * Each team's prior strength: for one that joined the league, the mean of the teams that left it, fading with the
 * half-life since it joined; otherwise 0. Nothing if no team has left. `plain` is a fit without these priors.
 */
export function promotionPriors(
  { teams, matches, weights }: Evidence,
  field: readonly number[],
  plain: Strengths,
  halfLife: number,
): number[] | undefined {
  const present = new Set(field);
  const latest = matches.at(-1)?.day ?? 0;
  const lastPlayed = new Map<number, number>();
  const joined = new Map<number, number>();
  let [strength, weight] = [0, 0];
  matches.forEach(({ first, second, day }, at) => {
    for (const team of [first, second]) {
      const before = lastPlayed.get(team);
      if (before === undefined ? day - matches[0]!.day > OPENING : day - before > ABSENCE) joined.set(team, day);
      lastPlayed.set(team, day);
      if (present.has(team)) continue;
      strength += (weights[at]! * (plain.attack[team]! - plain.defence[team]!)) / 2;
      weight += weights[at]!;
    }
  });
  if (weight === 0) return undefined;
  for (const team of field) if (latest - (lastPlayed.get(team) ?? -Infinity) > ABSENCE) joined.set(team, latest);
  return Array.from({ length: teams }, (_, team) =>
    joined.has(team) ? (strength / weight) * ageWeight(latest - joined.get(team)!, halfLife) : 0,
  );
}
