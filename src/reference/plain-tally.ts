import { seededDice } from '../core/dice.js';
import { Counter, type Tally } from '../core/tally.js';
import type { Format } from '../format/format.js';
import { competitionShapes } from '../format/grids.js';
import type { MatchModel } from '../format/match-model.js';
import { playCompetition } from './play-competition.js';

/** The plain engine's tally of `runs` runs. It has the kernel's grids and odds, but not its dice. */
export function playPlainly(format: Format, model: MatchModel, seed: bigint, runs: number): Tally {
  const counter = new Counter({ ...competitionShapes(format), ...model.own?.shapes });
  const dice = seededDice(seed);
  for (let run = 0; run < runs; run++) playCompetition(format, model, dice, { counter });
  return counter.tally(runs);
}
