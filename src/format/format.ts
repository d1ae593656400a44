/** Goals of the first side and of the second. */
export type Score = [number, number];

/** A team's number: its position in the scenario's teams, which are sorted by name. */
export type TeamId = number;

export interface Team {
  name: string;
  /** Other spellings, and the names that data sets give it. */
  aliases: string[];
}

/**
 * A seat in the competition, such as "winner of group A". Slots below the number of teams hold those teams.
 * Every other slot is filled by exactly one step, before any step reads it.
 */
export type Slot = number;

/** A competition as plain data: steps in playing order, joined by slots. */
export interface Format {
  teams: number;
  slots: number;
  /** At home against anyone else in a match that has no home side of its own, if the model has home advantage. */
  hosts: TeamId[];
  stages: Stage[];
  steps: Step[];
  /** `placings[p]` share place `p + 1`. The first holds one slot; a shared place leaves the next one empty. */
  placings: Slot[][];
}

export interface Stage {
  name: string;
  /** A `tables` stage has no ties, and a `ties` stage no tables or pools. Either may have draws. */
  kind: 'tables' | 'ties';
  /** Everyone who reaches the stage, a team with a bye included. No team can be in two of them. */
  entrants: Slot[];
  /** The first-named side of each match is at home. Always so with two-legged ties. */
  homeSides: boolean;
  /** Named runs of places in a table, from 1 and inclusive, such as "Top four" or "Relegated". */
  zones?: { name: string; from: number; to: number }[];
}

export type Step = Table | Tie | Pool | Draw;

interface StepBase {
  /** Unique in the format, as shown to people: "Group A", "Semi-finals 2". */
  name: string;
  /** Index into `stages`. */
  stage: number;
  entrants: Slot[];
}

/** A group or a league. */
export interface Table extends StepBase {
  kind: 'table';
  /** Pairs of indexes into `entrants`, with every leg listed. */
  fixtures: [number, number][];
  /** Whole numbers from 0 to 10. */
  points: { win: number; draw: number; loss: number };
  /** Points that a team starts with; a deduction is negative. Head-to-head ignores them. */
  adjustments: { team: TeamId; points: number }[];
  /** A level match gets extra time, whose goals count in the table, and is a draw if still level. */
  extraTime: boolean;
  chain: Criterion[];
  /** Filled from first to last. */
  places: Slot[];
  given?: GivenTable;
}

/** A knockout tie between two entrants. A bye is no tie: the team's slot simply appears in a later stage. */
export interface Tie extends StepBase {
  kind: 'tie';
  /** The second leg is at the second entrant's ground, and has the extra time and the shoot-out. */
  legs: 1 | 2;
  /** Level on aggregate, the side with more away goals wins; applied after 90 minutes and again after extra time. */
  awayGoals: boolean;
  /** Without it, a level tie goes straight to the shoot-out. */
  extraTime: boolean;
  winner: Slot;
  loser: Slot;
  given?: GivenTie;
}

/** Ranks places of several tables, such as the thirds, on their records there. Its chain has no head-to-head or play-off. */
export interface Pool extends StepBase {
  kind: 'pool';
  chain: Criterion[];
  /** One for each team that goes through: best first, unless there is an allocation. */
  places: Slot[];
  /**
   * A row for every set of entrants that can go through: `row[i]` is the index of the entrant that fills `places[i]`.
   * Only for pools of at most 16 entrants.
   */
  allocation?: number[][];
  given?: GivenPool;
}

/** Shuffles its entrants into new slots. */
export interface Draw extends StepBase {
  kind: 'draw';
  places: Slot[];
  given?: GivenDraw;
}

/** What a record of matches shows. More is better. Average is scored / conceded: x/0 is infinite and 0/0 is 1. */
export type Measure = 'points' | 'wins' | 'goal-difference' | 'goals' | 'goal-average';

/**
 * One link of a ranking chain, applied to each set of teams still level. A chain starts with its first measure,
 * usually points. What it leaves level goes to a given ruling, then the model's precedence if it has one, then lots.
 */
export type Criterion = Scope &
  (
    | { by: Measure }
    /** All `measures` of one mini-table among the level teams; with `again`, anew for any it leaves level. */
    | { by: 'head-to-head'; measures: Measure[]; again: boolean }
    /** The higher place in a table of an earlier stage. A team that was not in that stage comes last. */
    | { by: 'earlier-place'; stage: number }
    /** `values[team]`; more is better. */
    | { by: 'number'; name: string; values: number[] }
    | PlayOff
  );

/** Limits a criterion to some sets of level teams, as they stand when it is reached. Places count from 1. */
export interface Scope {
  /** Only sets that lie wholly at this place or lower. */
  from?: number;
  /** Only the set that holds both this place and the next. */
  across?: number;
}

/**
 * If places `line` and `line + 1` are level when this is reached, the rest of the chain (and lots) orders everyone,
 * and then the two teams in those places meet on neutral ground, with extra time. The winner takes the higher place.
 * The match is tallied under the table's stage, and never enters the table.
 */
export interface PlayOff {
  by: 'play-off';
  line: number;
  /** If still level after extra time: the model's shoot-out, even lots, or the order that the chain gave. */
  drawn: 'shoot-out' | 'lots' | 'chain';
}

/** Above anything real, and low enough that team numbers and scores fit a byte and standings 16 bits. */
export const LIMITS = { teams: 256, stages: 32, matches: 20_000, matchesPerTeam: 512, goals: 255 } as const;

/** How a whole competition ended. `placings` is laid out as the format's. */
export interface Outcome {
  placings: TeamId[][];
  goals: number;
}

/** The matches that every run plays: each fixture and each leg, but no play-off or replay. */
export function scheduledMatches({ steps }: Format): number {
  const matchesOf = (step: Step): number =>
    step.kind === 'table' ? step.fixtures.length : step.kind === 'tie' ? step.legs : 0;
  return steps.reduce((sum, step) => sum + matchesOf(step), 0);
}

/** A match that is fixed, not played. Its sides are certain, and in the order of the fixture or leg it fills. */
export interface GivenMatch {
  first: TeamId;
  second: TeamId;
  /** After 90 minutes. */
  score: Score;
  /** Goals in extra time alone. Absent if there was none, or none is known. */
  extraTime?: Score;
  shootOut?: Score;
}

export interface GivenTie {
  /** The two entrants, in the tie's order; for a play-off, in the order of its first match. */
  teams: [TeamId, TeamId];
  /** Legs, then replays. All are tallied. */
  played: GivenMatch[];
  /**
   * What is left to simulate: the legs not in `played`, one replay, only the shoot-out, or nothing.
   * `nothing` has a `winner`. With any other, a `winner` makes the simulation conditional on that team winning.
   */
  remaining: 'legs' | 'replay' | 'shoot-out' | 'nothing';
  winner?: TeamId;
}

/** Teams from best to worst, as lots or officials ranked them. Splits teams that the chain leaves level. */
export type GivenOrder = TeamId[];

export interface GivenTable {
  /** `fixture` indexes the table's fixtures. */
  matches: (GivenMatch & { fixture: number })[];
  ruling?: GivenOrder;
  /** Only where that play-off is certain to take place, between those teams. */
  playOffs?: (GivenTie & { line: number })[];
}

export interface GivenPool {
  ruling: GivenOrder;
}

export interface GivenDraw {
  /** The team in each of the draw's places. */
  order: TeamId[];
}
