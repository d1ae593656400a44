import { sumSimple } from 'simple-statistics';
import type { DiceSettings } from './settings.js';
import { type DiceTables, GOAL_STEPS, WAYS } from './tables.js';
import type { PairRecords } from './targets.js';

/** By the sheet's rows; A is 0. */
export interface Letters {
  attack: number[];
  defence: number[];
  thirdDie: number[];
}

/** The loss, for each unit of weight, of expecting twice the real goals. It grows with the square: 2% costs 0.002. */
const TOTAL_GOALS_COST = 5;

/**
 * What the search lowers: the RPS of win, draw and loss, and the same score over each side's goals, summed over the
 * target's matches. Both are proper, so with enough matches the true sheet is the best; and unlike a likelihood, both
 * stay finite at a score that the dice cannot make.
 */
export class DiceLoss {
  /** The weight of an average team's matches. */
  readonly teamWeight: number;
  /** A gain this small may be only rounding. */
  readonly negligible: number;
  private readonly teams: number;
  private readonly weights: Float64Array;
  private readonly winShares: Float64Array;
  /** `[pair * WAYS + way]` */
  private readonly goalLosses: Float32Array;
  private readonly countedWeights: Float64Array;
  private readonly countedGoals: number;

  /** The sheet should also expect, in all, the goals of the matches in `counted`. */
  constructor(
    private readonly tables: DiceTables,
    targets: PairRecords,
    counted: PairRecords,
    private readonly suggestedDice: readonly number[],
    private readonly settings: DiceSettings,
  ) {
    this.teams = suggestedDice.length;
    this.weights = Float64Array.from(targets, ({ weight }) => weight);
    this.teamWeight = sumSimple([...this.weights]) / this.teams;
    this.negligible = 1e-9 * this.teamWeight;
    this.winShares = Float64Array.from(targets, ({ weight, wins }) => (weight > 0 ? wins / weight : 0));
    this.countedWeights = Float64Array.from(counted, ({ weight }) => weight);
    this.countedGoals = sumSimple(counted.map(({ goals }) => goals));
    this.goalLosses = new Float32Array(targets.length * WAYS);
    targets.forEach(({ weight, atMost }, pair) => {
      for (let way = 0; way < WAYS && weight > 0; way++) {
        let sum = 0;
        for (let goals = 0; goals < GOAL_STEPS; goals++) {
          const error = tables.atMost[way]![goals]! - atMost[goals]! / weight;
          sum += error * error;
        }
        this.goalLosses[pair * WAYS + way] = settings.goalsWeight * sum;
      }
    });
  }

  /** The part of the loss that the team's ratings affect, and the goals expected in its counted matches. */
  ofTeam({ attack, defence, thirdDie }: Letters, team: number): { loss: number; goals: number } {
    const { teams, weights, winShares, goalLosses, countedWeights } = this;
    const { plainWays, wins, means } = this.tables;
    const ways = means.length;
    let loss = this.ofThirdDie(thirdDie, team);
    let goals = 0;
    for (let other = 0; other < teams; other++) {
      const pair = team * teams + other;
      const reverse = other * teams + team;
      const ours = plainWays[attack[team]!]![defence[other]!]! + thirdDie[team]!;
      const theirs = plainWays[attack[other]!]![defence[team]!]! + thirdDie[other]!;
      const win = wins[ours * ways + theirs]! - winShares[pair]!;
      const defeat = wins[theirs * ways + ours]! - winShares[reverse]!;
      const scoring = goalLosses[pair * ways + ours]! + goalLosses[reverse * ways + theirs]!;
      loss += weights[pair]! * ((win * win + defeat * defeat) / 2 + scoring);
      goals += countedWeights[pair]! * (means[ours]! + means[theirs]!);
    }
    return { loss, goals };
  }

  ofSheet(letters: Letters): number {
    // Each match is in two teams' parts, and each third die in one.
    const parts = letters.attack.map(
      (_, team) => this.ofTeam(letters, team).loss + this.ofThirdDie(letters.thirdDie, team),
    );
    return sumSimple(parts) / 2 + this.ofSurplus(this.surplusGoals(letters));
  }

  private ofThirdDie(thirdDie: readonly number[], team: number): number {
    const stray = thirdDie[team]! - this.suggestedDice[team]!;
    return this.settings.thirdDieCost * stray * stray;
  }

  /** Expected less real goals in the counted matches. */
  surplusGoals(letters: Letters): number {
    return sumSimple(letters.attack.map((_, team) => this.ofTeam(letters, team).goals)) / 2 - this.countedGoals;
  }

  ofSurplus(surplus: number): number {
    // Among a handful of goals, the total is too rough to insist on.
    const share = surplus / Math.max(this.countedGoals, 30);
    return ((TOTAL_GOALS_COST * this.teamWeight * this.teams) / 2) * share * share;
  }
}
