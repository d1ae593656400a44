import type { Scenario } from '../competition/scenario.js';
import { createEngine, type Engine } from '../kernel/engine.js';
import { matchModelOf } from '../models/registry.js';

/** The kernel, made ready to play a scenario on the calling thread. */
export async function createSimulator(scenario: Scenario): Promise<Engine> {
  return createEngine(scenario.format, await matchModelOf(scenario));
}
