import type { Weighting } from '../../calibrate/evidence.js';
import type { FitSetup } from '../../calibrate/fitter.js';
import { badOption } from '../../core/errors.js';
import { parseAmount } from '../../input/cells.js';
import type { Prior } from './fit-strengths.js';

/** Those marked "tuned" are chosen by `scenarios/scripts/tune-settings.ts`, on matches that no test score includes. */
export interface Settings extends Weighting, Omit<Prior, 'strengths'> {
  /** The weight of matches from which the whole of `strengthSpread` applies. A thinner history gets less of it. */
  ample: number;
  /** Whether a team that joins starts at the level of those that left, as a promoted club does. */
  promotion: boolean;
}

/** Tuned. */
export const NATIONS: Settings = {
  halfLife: 730,
  strengthSpread: 1.5,
  opennessSpread: 0.1,
  visitSpread: 0.15,
  friendly: 1,
  finals: 2,
  ample: 600,
  promotion: false,
};

/** The half-life and the spreads are tuned. */
export const CLUBS: Settings = {
  ...NATIONS,
  halfLife: 365,
  strengthSpread: 0.25,
  opennessSpread: 0.07,
  ample: 0,
  promotion: true,
};

/** Every match counts alike. The spreads are tuned. */
export const HINDSIGHT: Settings = {
  halfLife: Infinity,
  strengthSpread: 0.4,
  opennessSpread: 0.25,
  friendly: 1,
  finals: 1,
  ample: 0,
  promotion: false,
};

/** How many times the usual pull toward the average is asked for. */
export function shrinkageOf({ options }: FitSetup): number {
  return parseAmount(options.shrinkage ?? 1, 'shrinkage', 0.01, 100);
}

export function settingsOf(setup: FitSetup): Settings {
  const {
    kind,
    options: { halfLife },
  } = setup;
  if (kind === 'hindsight' && halfLife !== undefined) {
    throw badOption('halfLife', 'a hindsight fit weighs every match alike. Add `history` or `before` for a forecast.');
  }
  const usual = { hindsight: HINDSIGHT, nations: NATIONS, clubs: CLUBS }[kind];
  const narrowing = Math.sqrt(shrinkageOf(setup));
  return {
    ...usual,
    halfLife: halfLife === undefined ? usual.halfLife : parseAmount(halfLife, 'halfLife', 1, 1_000_000),
    strengthSpread: usual.strengthSpread / narrowing,
    opennessSpread: usual.opennessSpread / narrowing,
  };
}
