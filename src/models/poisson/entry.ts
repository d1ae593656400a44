import type { Model, ModelEntry } from '../model.js';

export const entry = {
  name: 'poisson',
  load: async (): Promise<Model> => (await import('./model.js')).poisson,
  fitter: async (setup) => (await import('./fitter.js')).poissonFitter(setup),
} satisfies ModelEntry;
