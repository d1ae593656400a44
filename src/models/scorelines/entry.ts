import type { Model } from '../model.js';
import type { OwnModel } from './tabulate.js';

export const entry = {
  name: 'scorelines',
  load: async (): Promise<Model> => (await import('./model.js')).scorelines,
  tabulate: async (model: OwnModel, teams: readonly string[]): Promise<unknown> =>
    (await import('./tabulate.js')).tabulate(model, teams),
};
