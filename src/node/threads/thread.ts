import { matchModelOf } from '../../models/registry.js';
import type { Inquiry } from '../../questions/condition.js';
import type { Scenario } from '../../scenario/scenario.js';
import { createSimulator } from '../../schedule/simulator.js';
import { taskHandler } from './thread-task.js';

/** What each worker thread runs. It must import nothing heavy. */
export default taskHandler(
  (data) => {
    const { inquiry, ...scenario } = JSON.parse(data) as Scenario & { inquiry?: Inquiry };
    return createSimulator(scenario, inquiry);
  },
  async ({ data, seed, target }) => {
    const scenario = JSON.parse(data) as Scenario;
    const { estimateRare } = await import('../../questions/rare/estimate.js');
    return estimateRare(scenario.format, await matchModelOf(scenario), target, BigInt(seed)).odds;
  },
);
