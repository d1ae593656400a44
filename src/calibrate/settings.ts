import type { Prior } from './poisson-fit.js';

/** Those marked "tuned" are chosen by `scenarios/scripts/tune-settings.ts`, on matches that no test score includes. */
export interface Settings extends Omit<Prior, 'strengths'> {
  /** Days over which a match loses half its weight. */
  halfLife: number;
  /** The weight of a friendly and of a match at major finals. Any other has 1. */
  friendly: number;
  finals: number;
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

/** How the letters of a dice sheet are chosen. */
export interface DiceSettings {
  /** Imagined matches at the Poisson fit's odds: so many for each pairing, and so many more for each team. */
  perPairing: number;
  perTeam: number;
  /** The weight of the error in each side's goals, beside 1 for the error in win, draw and loss. */
  goalsWeight: number;
  /** The cost of a third die one away from what the team's record suggests; it grows with the square. */
  thirdDieCost: number;
}

/** `goalsWeight` is tuned. */
export const DICE_FORECAST: DiceSettings = { perPairing: 10, perTeam: 0, goalsWeight: 1, thirdDieCost: 0 };

/** Set by judgement. Cross-validation would shrink further, but a replay sheet should follow its own tournament. */
export const DICE_HINDSIGHT: DiceSettings = { perPairing: 0, perTeam: 12, goalsWeight: 0.5, thirdDieCost: 0.08 };
