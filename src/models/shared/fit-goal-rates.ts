import { mean, sumSimple } from 'simple-statistics';
import type { Evidence } from '../../calibrate/evidence.js';
import type { Field } from '../../calibrate/field.js';
import { log } from '../../core/maths.js';
import { fitStrengths, meanGoals, type Strengths } from './fit-strengths.js';
import { type GoalRates, lowScoreFactor, MOST_MEAN_GOALS, sheetRhoRange } from './goal-rates.js';
import { promotionPriors } from './promotion.js';
import type { Settings } from './settings.js';

/** The standard deviation of a normal prior round 0. Real football has a rho of about -0.1 to 0. */
const RHO_SPREAD = 0.07;

/** In weight of matches. With it, a handful of internationals get about the spread of one tournament's teams. */
const HEAD_START = 50;

/** The decimals of a sheet. Adding 0 turns -0 into 0. */
const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

/** Maximises the correction's own likelihood times the prior, by bisection: both are concave in rho. */
function fitRho({ matches, weights }: Evidence, strengths: Strengths, [least, most]: [number, number]): number {
  // Each low score's factor is 1 + slope * rho.
  const lows: { slope: number; weight: number }[] = [];
  matches.forEach((match, at) => {
    const [x, y] = match.score;
    if (x > 1 || y > 1) return;
    lows.push({ slope: lowScoreFactor(x, y, meanGoals(strengths, match), 1) - 1, weight: weights[at]! });
  });
  while (most - least > 1e-5) {
    const rho = (least + most) / 2;
    let gradient = -rho / (RHO_SPREAD * RHO_SPREAD);
    // A freak score between teams outside the field must not decide it alone.
    for (const { slope, weight } of lows) gradient += (weight * slope) / Math.max(0.1, 1 + slope * rho);
    if (gradient > 0) least = rho;
    else most = rho;
  }
  return Math.trunc(((least + most) / 2) * 1e4) / 1e4 + 0;
}

/**
 * The field's ratings, with its mean attack and mean defence at 0, and no mean above what the model takes.
 * The base is that of the grounds it mostly plays on.
 */
function sheetOf(strengths: Strengths, { teams: field, homeSides }: Field): GoalRates {
  const base = strengths.base + (homeSides ? strengths.visit : 0);
  const attack = field.map((team) => strengths.attack[team]!);
  const defence = field.map((team) => strengths.defence[team]!);
  const [meanAttack, meanDefence] = [mean(attack), mean(defence)];
  const highest = base + Math.max(...attack) + Math.max(...defence) + Math.max(0, strengths.home);
  const limit = log(0.99 * MOST_MEAN_GOALS);
  const scale = highest > limit ? limit / highest : 1;
  return {
    base: rounded(scale * (base + meanAttack + meanDefence)),
    home: rounded(scale * strengths.home),
    rho: 0,
    attack: attack.map((value) => rounded(scale * (value - meanAttack))),
    defence: defence.map((value) => rounded(scale * (value - meanDefence))),
  };
}

/** Dixon-Coles ratings for the teams of `field`, rounded as they stand in a sheet. */
export function fitGoalRates(evidence: Evidence, field: Field, settings: Settings): GoalRates {
  const { teams, matches, weights } = evidence;
  const share = Math.min(1, (sumSimple(weights) + HEAD_START) / (settings.ample + HEAD_START));
  const prior = { ...settings, strengthSpread: settings.strengthSpread * Math.sqrt(share) };
  const plain = fitStrengths(teams, matches, weights, prior);
  const priors = settings.promotion ? promotionPriors(evidence, field.teams, plain, settings.halfLife) : undefined;
  const strengths = priors ? fitStrengths(teams, matches, weights, { ...prior, strengths: priors }) : plain;
  const ratings = sheetOf(strengths, field);
  return { ...ratings, rho: fitRho(evidence, strengths, sheetRhoRange(ratings)) };
}
