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
