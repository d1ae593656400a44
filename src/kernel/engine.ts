import { BLOCK_RUNS, blockState } from '../core/stream.js';
import { addTallies, emptyTally, type Tally } from '../core/tally.js';
import type { Format } from '../format/format.js';
import type { MatchModel } from '../format/match-model.js';
import { Placings } from './count/placings.js';
import { Scorebook } from './count/scorebook.js';
import { Plan, runAll } from './plan.js';
import { EventPitch } from './play/event-pitch.js';
import { Matches } from './play/matches.js';
import { RatePitch } from './play/rate-pitch.js';
import { ScorelinePitch } from './play/scoreline-pitch.js';
import { StepPlanner } from './steps.js';

/** Plays one format under one model, on the calling thread. */
export interface Engine {
  /** Plays `runs` runs from the start of a block. The tally depends on nothing but these three numbers. */
  play(seed: bigint, firstBlock: number, runs: number): Tally;
}

export async function createEngine(format: Format, model: MatchModel): Promise<Engine> {
  const { fast } = model;
  const hosts = model.homeAdvantage ? format.hosts : [];
  const plan = new Plan(format);
  const events = fast.kind === 'events' ? await fast.load() : undefined;
  const pitch =
    fast.kind === 'scorelines'
      ? new ScorelinePitch(plan, hosts, (fixture) => fast.odds(fixture))
      : fast.kind === 'rates'
        ? new RatePitch(plan, hosts, fast)
        : new EventPitch(plan, hosts, events!);
  const scorebook = new Scorebook(plan, hosts);
  const matches = new Matches(plan, pitch, scorebook);
  const planner = new StepPlanner(matches, model.precedence);
  for (const step of format.steps) planner.add(step);
  const placings = new Placings(matches, planner.records);

  // No counter moves by more than one for each match of each run, so this many runs fit 31 bits.
  const runsBetweenDrains = BLOCK_RUNS * Math.floor(2 ** 31 / BLOCK_RUNS / (matches.count + 1));

  function playBlocks(seed: bigint, firstBlock: number, runs: number): Tally {
    for (let played = 0; played < runs; played += BLOCK_RUNS) {
      plan.arena.bytes.set(blockState(seed, firstBlock + played / BLOCK_RUNS), plan.kernel.GENERATOR.value);
      plan.countLanes(Math.min(BLOCK_RUNS, runs - played));
      runAll(plan.instructions);
      events?.finishBlock(plan.counted);
    }
    return { runs, grids: { ...placings.drain(), ...scorebook.drain(runs), ...events?.drain() } };
  }

  return {
    play(seed, firstBlock, runs): Tally {
      let tally = emptyTally();
      for (let played = 0; played < runs; played += runsBetweenDrains) {
        const next = Math.min(runsBetweenDrains, runs - played);
        tally = addTallies(tally, playBlocks(seed, firstBlock + played / BLOCK_RUNS, next));
      }
      return tally;
    },
  };
}
