import type { TeamId } from '../competition/team.js';
import type { Side } from './plan.js';
import type { Address } from './primitives.js';

/** The columns of the first side's goals and the second's. */
export type Goals = [Address, Address];

/** One match in each lane. */
export interface Pairing {
  first: Side;
  second: Side;
  /** The first side is at home; otherwise only hosts are. */
  homeSides: boolean;
}

/** Adds the instructions that play a model's matches. Each writes at least to the lanes of the mask `active`. */
export interface Pitch {
  normalTime(pairing: Pairing, active: Address, goals: Goals, mayGoOn: boolean): void;
  /**
   * A quicker way to play two certain teams in every lane: a call that also tallies the scores into the pair's
   * `counters`, and returns 1 if it left out any too large for them.
   */
  knownPairing?(first: TeamId, second: TeamId, homeSides: boolean, goals: Goals, counters: Address): () => number;
  /** Readies a shoot-out that follows a given match. */
  afterGivenMatch(pairing: Pairing): void;
  extraTime(pairing: Pairing, active: Address, goals: Goals): void;
  /** The lowest bit of `firstWins` gets the outcome. */
  shootOut(pairing: Pairing, active: Address, firstWins: Address): void;
  /** The most that one side can score in such a match. */
  mostGoals(pairing: Pairing, extraTime: boolean): number;
}

export function forEachMeeting({ first, second }: Pairing, visit: (first: TeamId, second: TeamId) => void): void {
  for (const a of first.candidates) for (const b of second.candidates) if (a !== b) visit(a, b);
}
