import type { MatchModel } from '../competition/match-model.js';
import type { Scenario } from '../competition/scenario.js';
import { InputError, type Place } from '../core/errors.js';
import { didYouMean, foldName } from '../core/names.js';
import type { Model } from './model.js';

/** The one list of models. Each loads only when a scenario names it. */
const MODELS = new Map<string, () => Promise<Model>>([
  ['world-cup-dice', async () => (await import('./world-cup-dice/model.js')).worldCupDice],
  ['poisson', async () => (await import('./poisson/model.js')).poisson],
  ['club-dice', async () => (await import('./club-dice/model.js')).clubDice],
  ['scorelines', async () => (await import('./scorelines/model.js')).scorelines],
]);

export const MODEL_NAMES: readonly string[] = [...MODELS.keys()];

export async function loadModel(name: string, place?: Place): Promise<Model> {
  const load = MODELS.get(foldName(name));
  if (load) return load();
  const remedy = didYouMean(name, MODEL_NAMES) || ` The models are ${MODEL_NAMES.join(', ')}.`;
  throw new InputError(`there is no model "${name}".${remedy}`, place);
}

export async function matchModelOf({ model, ratings, teams }: Scenario): Promise<MatchModel> {
  const names = teams.map(({ name }) => name);
  return (await loadModel(model)).bind(ratings, names);
}
