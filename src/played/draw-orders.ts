import type { Draw, Format, Slot, Step, TeamId } from '../format/format.js';
import { byDate } from './unplaced.js';
import type { Walk } from './walk.js';

/** Every order of more teams than this is too many to try. */
const MOST_PERMUTED = 5;

export function* permutations(teams: readonly TeamId[]): Generator<TeamId[]> {
  if (teams.length <= 1) yield [...teams];
  else {
    for (const [at, team] of teams.entries()) {
      for (const rest of permutations(teams.toSpliced(at, 1))) yield [team, ...rest];
    }
  }
}

/** Orders in which a draw may have fallen, the likeliest first, judging by the rows still to be placed. */
export function* drawOrders(draw: Draw, { steps, prospects, unplaced }: Walk): Generator<TeamId[]> {
  const teams = prospects.anyOf(draw.entrants);
  const meetings = unplaced
    .left()
    .sort(byDate)
    .map(({ home, away }): [TeamId, TeamId] => [home, away]);
  const order: TeamId[] = [];
  // A place that faces a known team, as in a seeded draw, holds that team's next opponent.
  draw.places.forEach((slot, place) => {
    const tie = steps.find(({ kind, entrants }) => kind === 'tie' && entrants.includes(slot));
    const rival = tie && prospects.certain(tie.entrants.find((other) => other !== slot)!);
    const team = meetings.find((sides) => sides.some((side) => side === rival))?.find((side) => side !== rival);
    if (team !== undefined && teams.includes(team) && !order.includes(team)) order[place] = team;
  });
  // The rest are laid out as a bracket: the tree of the rows on the tree of the steps.
  const freeTeams = teams.filter((team) => !order.includes(team));
  const freeSlots = draw.places.filter((_, place) => order[place] === undefined);
  for (const evenOnly of [false, true]) {
    const bracket = bracketOrder(freeTeams, meetings, evenOnly);
    const slots = bracketOrder(freeSlots, slotMeetings(steps), evenOnly);
    yield draw.places.map((slot, place) => order[place] ?? bracket[slots.indexOf(slot)]!);
  }
  if (teams.length <= MOST_PERMUTED) yield* permutations(teams);
}

/**
 * Joins the sides of each meeting in turn into one branch, and lists the leaves, the largest branch first.
 * `evenOnly` joins only branches of one size, which keeps a team with a bye out of the pairs.
 */
function bracketOrder(
  leaves: readonly number[],
  meetings: readonly (readonly [number, number])[],
  evenOnly: boolean,
): number[] {
  const branches = new Map(leaves.map((leaf) => [leaf, [leaf]]));
  for (const [a, b] of meetings) {
    const [first, second] = [branches.get(a), branches.get(b)];
    if (!first || !second || first === second || (evenOnly && first.length !== second.length)) continue;
    const joined = [...first, ...second];
    for (const leaf of joined) branches.set(leaf, joined);
  }
  return [...new Set(branches.values())].sort((a, b) => b.length - a.length).flat();
}

/** Who meets whom, with a tie's winner standing for the slot that its first entrant began in. */
function slotMeetings(steps: readonly Step[]): [Slot, Slot][] {
  const origins = new Map<Slot, Slot>();
  return steps.flatMap((step): [Slot, Slot][] => {
    const sides = step.entrants.map((slot) => origins.get(slot) ?? slot);
    if (step.kind === 'table') return step.fixtures.map(([a, b]) => [sides[a]!, sides[b]!]);
    if (step.kind !== 'tie') return [];
    origins.set(step.winner, sides[0]!);
    return [[sides[0]!, sides[1]!]];
  });
}

/** Leaves an inferred draw open for the teams that no result has placed: they go into a second draw, of their own. */
export function reopenDraw(format: Format, draw: Draw, open: readonly TeamId[]): Format {
  const order = draw.given!.order;
  const openPlaces = draw.places.filter((_, place) => open.includes(order[place]!));
  const waiting = openPlaces.map((_, at) => format.slots + at);
  const known = { ...draw, places: draw.places.map((slot) => waiting[openPlaces.indexOf(slot)] ?? slot) };
  const name = `${draw.name}, the other teams`;
  const rest: Draw = { kind: 'draw', name, stage: draw.stage, entrants: waiting, places: openPlaces };
  return {
    ...format,
    slots: format.slots + waiting.length,
    steps: format.steps.flatMap((step) => (step === draw ? [known, rest] : [step])),
  };
}
