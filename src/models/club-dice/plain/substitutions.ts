import { isEligible, isKeeper } from '../cards/positions.js';
import { FORMATIONS } from '../formations.js';
import { benchWeight, type PlannedChange } from '../ratings.js';
import type { ClubMatch } from './match.js';
import type { Side } from './side.js';

function substitute(match: ClubMatch, side: Side, shirt: number, on: number): void {
  const off = side.pitch[shirt]!.player.name;
  side.substitute(shirt, on);
  match.say?.(`Substitution for ${side.name}: ${side.squad[on]!.name} replaces ${off}.`);
  match.updateMacro();
}

/**
 * Brings on a reserve who can play the shirt's slot or, failing that and if `anyone` will do, any outfield reserve.
 * Each is as likely as his SB. Returns whether a substitution was made.
 */
export function replace(match: ClubMatch, side: Side, shirt: number, anyone = true): boolean {
  if (side.substitutionsLeft === 0) return false;
  const slot = side.formation.slots[shirt]!;
  let reserves = side.bench.filter((number) => isEligible(side.squad[number]!.positions, slot));
  if (reserves.length === 0 && anyone) reserves = side.bench.filter((number) => !isKeeper(side.squad[number]!));
  if (reserves.length === 0) return false;
  const weights = reserves.map((number) => benchWeight(side.squad[number]!));
  const faces = weights.reduce((sum, weight) => sum + weight);
  let roll = match.dice.roll(faces);
  match.show?.(`Substitute, by SB, d${faces} ${roll}`);
  substitute(match, side, shirt, reserves[weights.findIndex((weight) => (roll -= weight) <= 0)]!);
  return true;
}

/** A named substitution lapses if events have overtaken it. The formation changes all the same. */
function makeChange(match: ClubMatch, side: Side, { rolled, named, formation }: PlannedChange): void {
  if (rolled !== undefined && side.substitutionsLeft > 0) {
    if (match.consult('Substitution', match.charts.substitutions[rolled]!.chart) === 'change') {
      const shirt = side.starterFor(match.consult('Substituted', match.chartsOf(side).substituted, side));
      if (shirt !== undefined) replace(match, side, shirt);
    }
  }
  if (named && side.substitutionsLeft > 0 && side.bench.includes(named.on)) {
    const shirt = side.pitch.findIndex((playing) => playing?.number === named.off);
    if (shirt >= 0) substitute(match, side, shirt, named.on);
  }
  if (formation !== undefined) {
    side.formation = FORMATIONS[formation]!;
    match.say?.(`${side.name} change to ${side.formation.name}.`);
    match.updateMacro();
  }
}

/** Makes the changes that are due by the clock, each at its own minute. */
export function makeChanges(match: ClubMatch): void {
  const { home, away, clock, minute } = match;
  const due = (side: Side): number => side.changes[0]?.minute ?? Infinity;
  while (Math.min(due(home), due(away)) <= minute) {
    const side = due(home) <= due(away) ? home : away;
    match.clock = due(side);
    makeChange(match, side, side.changes.shift()!);
  }
  match.clock = clock;
}
