import type { Model, ModelEntry } from '../model.js';

export const entry = {
  name: 'poisson',
  load: async (): Promise<Model> => (await import('./model.js')).poisson,
  fitter: async (setup) => (await import('./fitter.js')).poissonFitter(setup),
  credit: 'The Poisson model is that of Dixon and Coles (1997).',
} satisfies ModelEntry;
