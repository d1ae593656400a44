import { type Format, LIMITS } from '../competition/format.js';
import type { GivenMatch } from '../competition/given.js';
import type { Goals, Pairing, Pitch } from './pitch.js';
import type { Plan } from './plan.js';
import type { Address } from './primitives.js';
import type { Scorebook } from './scorebook.js';

/** At least as many matches as a run can have, played or given. */
export function mostMatches({ steps }: Format): number {
  let matches = 0;
  for (const step of steps) {
    if (step.kind === 'tie') matches += step.legs + (step.given?.played.length ?? 0);
    if (step.kind !== 'table') continue;
    matches += step.fixtures.length + step.chain.filter(({ by }) => by === 'play-off').length;
    for (const { played } of step.given?.playOffs ?? []) matches += played.length;
  }
  return matches;
}

/** Plays and tallies matches. Their goals lie in one set of columns, whose sum is the run's total. */
export class Matches {
  readonly goalColumns: Address;
  count = 0;
  /** The most that any of those columns can hold. */
  mostGoals = 1;
  private readonly extra: Goals;

  constructor(
    readonly plan: Plan,
    readonly pitch: Pitch,
    private readonly scorebook: Scorebook,
  ) {
    this.goalColumns = plan.arena.columns(2 * mostMatches(plan.format));
    this.extra = [plan.arena.columns(), plan.arena.columns()];
  }

  /** Its columns hold the score at the end of play. */
  given(stage: number, homeSides: boolean, match: GivenMatch, goals = this.nextGoals()): Goals {
    for (const side of [0, 1] as const) {
      const total = match.score[side] + (match.extraTime?.[side] ?? 0);
      if (total > LIMITS.goals) throw new RangeError(`a given score of ${total} is over the limit of ${LIMITS.goals}`);
      this.plan.arena.lanes(goals[side]).fill(total);
      this.mostGoals = Math.max(this.mostGoals, total);
    }
    this.scorebook.recordGiven(stage, homeSides, match);
    return goals;
  }

  /** Lanes that are not active are left 0-0, and are not tallied. */
  normalTime(stage: number, pairing: Pairing, active: Address, mayGoOn: boolean, goals = this.nextGoals()): Goals {
    const { plan } = this;
    this.pitch.normalTime(pairing, active, goals, mayGoOn);
    if (active !== plan.everyLane) plan.add(() => goals.forEach((column) => plan.kernel.keepActive(column, active)));
    this.scorebook.record(stage, pairing, active, goals);
    this.mostGoals = Math.max(this.mostGoals, this.pitch.mostGoals(pairing, false));
    return goals;
  }

  /** 90 minutes in every lane, by the pitch's quicker way if both teams are certain. Never under `withGivenWinner`. */
  tableMatch(stage: number, pairing: Pairing, mayGoOn: boolean, goals: Goals): void {
    const { pitch } = this;
    const [first, second] = [pairing.first.candidates, pairing.second.candidates];
    if (!pitch.knownPairing || first.length > 1 || second.length > 1) {
      this.normalTime(stage, pairing, this.plan.everyLane, mayGoOn, goals);
      return;
    }
    this.scorebook.recordKnown(stage, pairing, goals, (counters) =>
      pitch.knownPairing!(first[0]!, second[0]!, pairing.homeSides, goals, counters),
    );
    this.mostGoals = Math.max(this.mostGoals, pitch.mostGoals(pairing, false));
  }

  /** Adds to `goals`, in the active lanes. */
  extraTime(pairing: Pairing, active: Address, goals: Goals): void {
    this.pitch.extraTime(pairing, active, this.extra);
    this.mostGoals = Math.max(this.mostGoals, this.pitch.mostGoals(pairing, true));
    this.scorebook.goals.addExtraTime(pairing, active, goals, this.extra);
  }

  /** The columns for one more match. */
  nextGoals(): Goals {
    const { byteStride } = this.plan.arena;
    const first = this.goalColumns + 2 * this.count++ * byteStride;
    return [first, first + byteStride];
  }
}
