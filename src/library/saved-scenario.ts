import type { Scenario } from '../competition/scenario.js';
import { InputError } from '../core/errors.js';
import { STREAM_VERSION } from '../core/stream.js';
import type { LoadOptions } from '../input/scenario/assemble.js';
import { refuseNewer } from '../input/scenario/script.js';
import { loadModel } from '../models/registry.js';
import { parseRecord } from '../results/record.js';

/** The scenario of a `run.json`, with that run's seed and runs. The file's checksum vouches for the rest. */
export async function savedScenario(text: string, path: string, options: LoadOptions): Promise<Scenario> {
  const { scenario, summary, seed, runs, streamVersion } = parseRecord(text, path);
  const place = { file: path };
  refuseNewer(scenario.version, place);
  await loadModel(scenario.model, place);
  const { teams, model, set, asOf, results, warn } = options;
  const changes = { '--teams': teams, '--model': model, '--set': set?.[0], '--as-of': asOf, '--results': results };
  const flag = Object.entries(changes).find(([, value]) => value !== undefined)?.[0];
  if (flag) {
    throw new InputError(`a saved run is repeated as it was. Use ${flag} with "${scenario.source}" instead.`, place);
  }
  if (streamVersion !== STREAM_VERSION) {
    warn?.(
      `${path} was played on stream ${streamVersion}, not ${STREAM_VERSION}, so its seed now gives another sample.`,
    );
  }
  if (summary.shard !== undefined) warn?.(`${path} holds shard ${summary.shard}. Its runs are that shard's alone.`);
  return { ...scenario, seed, runs };
}
