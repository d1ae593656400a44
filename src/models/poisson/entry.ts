import type { Model, ModelEntry } from '../model.js';

export const entry = {
  name: 'poisson',
  load: async (): Promise<Model> => (await import('./model.js')).poisson,
  fitter: async (setup) => (await import('./fitter.js')).poissonFitter(setup),
  ratingsKey:
    '0 is average. An attack of 0.1 scores about a tenth more goals, and a defence of 0.1 concedes a tenth more.',
  credit: 'The Poisson model is that of Dixon and Coles (1997).',
} satisfies ModelEntry;
