import type { Scenario } from '../competition/scenario.js';
import { taskHandler } from '../pipeline/thread-task.js';
import { createSimulator } from './simulator.js';

/** What each worker thread runs. It must import nothing heavy. */
export default taskHandler((data) => createSimulator(JSON.parse(data) as Scenario));
