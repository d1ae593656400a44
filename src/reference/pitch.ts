import type { Dice } from '../core/dice.js';
import type { Counter } from '../core/tally.js';
import type { Format, Table, TeamId, Tie } from '../format/format.js';
import { type Fixture, type LiveMatch, type MatchModel, type Referee, venueOf } from '../format/match-model.js';
import type { Observer, PlayedMatch } from './observer.js';
import { finalScore } from './standings.js';

/** Who hears of a run. */
export interface Listeners {
  counter?: Counter;
  observer?: Observer;
}

/** A given winner with even 1 chance in 10,000 fails this many trials once in e^100 runs. */
const MOST_TRIALS = 1_000_000;

/** Where the matches of one run are played and written down. */
export class Pitch {
  /** In the run so far, with extra time. */
  goals = 0;
  readonly dice: Dice;
  readonly referee: Referee;
  private readonly hosts: readonly TeamId[];
  /** The rolls of a successful trial, last first, which `dice` repeats before it rolls afresh. */
  private rehearsed: number[] = [];

  constructor(
    readonly format: Format,
    readonly model: MatchModel,
    private readonly source: Dice,
    readonly listeners: Listeners = {},
  ) {
    this.dice = {
      roll: (sides) => this.rehearsed.pop() ?? source.roll(sides),
      fraction: () => this.rehearsed.pop() ?? source.fraction(),
    };
    this.referee = model.referee(this.dice, listeners.observer?.tell);
    this.hosts = model.homeAdvantage ? format.hosts : [];
  }

  fixture(first: TeamId, second: TeamId, homeSides: boolean): Fixture {
    return { first, second, venue: venueOf(first, second, homeSides, this.hosts) };
  }

  record(step: Table | Tie, match: PlayedMatch): void {
    const { counter, observer } = this.listeners;
    const { first, second, venue, score } = match;
    const [firstGoals, secondGoals] = finalScore(match);
    this.goals += firstGoals + secondGoals;
    observer?.see({ kind: 'match', step, match });
    if (!counter) return;
    counter.add('scorelines', [step.stage, venue, first, second, score[0], score[1]]);
    counter.add('scored', [first, firstGoals]);
    counter.add('conceded', [first, secondGoals]);
    counter.add('scored', [second, secondGoals]);
    counter.add('conceded', [second, firstGoals]);
  }

  /** The shoot-out of a match whose score is given. The model needs a match before one, so it plays one unseen. */
  shootOutAlone(fixture: Fixture): ReturnType<LiveMatch['shootOut']> {
    const tell = this.listeners.observer?.tell;
    let heard = false;
    const match = this.model.referee(this.dice, tell && ((line) => heard && tell(line))).play(fixture);
    heard = true;
    return match.shootOut();
  }

  /** A result that is given says nothing of the run's drawn strengths, so it is played with others. */
  apart<Value>(play: (pitch: Pitch) => Value): Value {
    return this.referee.apart ? this.referee.apart(() => play(this)) : play(this);
  }

  /**
   * Rejection sampling. Runs `play` on a pitch that nobody watches until it `fits`, then loads the dice with
   * that trial's rolls, and plays it here the same way.
   */
  playUntil<Value>(what: string, play: (pitch: Pitch) => Value, fits: (value: Value) => boolean): Value {
    const rolls: number[] = [];
    const noted = (roll: number): number => rolls[rolls.push(roll) - 1]!;
    const unseen = new Pitch(this.format, this.model, {
      roll: (sides) => noted(this.source.roll(sides)),
      fraction: () => noted(this.source.fraction()),
    });
    for (let tries = 0; tries < MOST_TRIALS; tries++) {
      rolls.length = 0;
      if (!fits(unseen.apart(play))) continue;
      this.rehearsed = rolls.reverse();
      return this.apart(play);
    }
    throw new Error(`${what} did not happen in ${MOST_TRIALS} trials; give it a score instead`);
  }
}
