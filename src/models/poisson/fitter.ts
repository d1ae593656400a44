import type { FitSetup, Fitter } from '../../calibrate/fitter.js';
import { exactFitter } from '../shared/exact-fitter.js';
import { goalRateOdds, type GoalRates } from '../shared/goal-rates.js';
import { settingsOf } from '../shared/settings.js';

export function poissonFitter(setup: FitSetup, settings = settingsOf(setup)): Fitter {
  return exactFitter<GoalRates>(settings, {
    rate: (rates) => rates,
    cells: ({ attack, defence, base, home, rho }) => ({
      rows: attack.map((_, team) => ({ attack: attack[team]!, defence: defence[team]! })),
      shared: { base, home, rho },
    }),
    odds: goalRateOdds,
  });
}
