import type { Model, ModelEntry } from '../model.js';

export const entry = {
  name: 'world-cup-dice',
  load: async (): Promise<Model> => (await import('./model.js')).worldCupDice,
  fitter: async (setup) => (await import('./fit/fitter.js')).diceFitter(setup),
  precedence: { rule: 'tradition', label: 'Tradition' },
} satisfies ModelEntry;
