import { didYouMean } from '../core/names.js';
import { weigh, type Weighting } from './evidence.js';
import type { FitWarning, Training } from './fitter.js';
import type { Match } from './record.js';

/** Each team's set, named by one of its members: two teams share a set if a chain of matches joins them. */
function linkedSets(teams: number, matches: readonly Match[]): number[] {
  const parents = Array.from({ length: teams }, (_, team) => team);
  const rootOf = (team: number): number => {
    while (parents[team] !== team) team = parents[team] = parents[parents[team]!]!;
    return team;
  };
  for (const { first, second } of matches) parents[rootOf(first)] = rootOf(second);
  return parents.map((_, team) => rootOf(team));
}

/** The teams of the field that have no match, and the sets into which the others fall. */
function coverageOf(
  teams: number,
  matches: readonly Match[],
  field: readonly number[],
): { unknown: number[]; sets: number[][] } {
  const played = new Uint8Array(teams);
  for (const { first, second } of matches) played[first] = played[second] = 1;
  const roots = linkedSets(teams, matches);
  const sets = new Map<number, number[]>();
  for (const team of field) if (played[team]) sets.set(roots[team]!, [...(sets.get(roots[team]!) ?? []), team]);
  return { unknown: field.filter((team) => !played[team]), sets: [...sets.values()] };
}

/** What the matches that a fit uses cannot tell about the field, by name.  */
export function fitWarnings(
  { teams: names, known, field: { teams: field } }: Training,
  settings: Weighting & { promotion: boolean },
): FitWarning[] {
  const { matches } = weigh(names.length, known, settings);
  const { unknown, sets } = coverageOf(names.length, matches, field);
  const rated = new Set(field);
  const others = new Set(unknown.length > 0 ? matches.flatMap(({ first, second }) => [first, second]) : []);
  const otherNames = [...others].filter((team) => !rated.has(team)).map((team) => names[team]!);
  const start =
    settings.promotion && otherNames.length > 0 ? 'at the level of the teams that left' : 'as an average team';
  const warnings = unknown.map((team) => {
    const guess = didYouMean(names[team]!, otherNames);
    const remedy = guess && `${guess} If so, use one spelling, or give the scenario an alias.`;
    return { subject: `team ${team}`, message: `${names[team]} has no history, so it starts ${start}.${remedy}` };
  });
  if (sets.length < 2) return warnings;
  const listed = sets.map((set) => `(${set.map((team) => names[team]).join(', ')})`).join(', ');
  const message = `These sets of teams never met, even through other teams, so nothing shows which set is stronger: ${listed}.`;
  return [...warnings, { subject: 'sets', message }];
}
