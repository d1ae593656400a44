import type { Scenario } from '../../scenario/scenario.js';
import { createSimulator } from '../../schedule/simulator.js';
import { taskHandler } from './thread-task.js';

/** What each worker thread runs. It must import nothing heavy. */
export default taskHandler((data) => createSimulator(JSON.parse(data) as Scenario));
