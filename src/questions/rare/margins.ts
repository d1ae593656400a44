// A period of play is sampled in two steps: the first side's margin, and then a score with that margin. Only the first is tilted.

import type { ExactOdds, Fixture, Scoreline, UncertainRates } from '../../format/match-model.js';

/** From three or more behind (0), through level (3), to three or more ahead (6). */
export const MARGINS = 7;
const LEVEL = 3;

export const PERIODS = ['normalTime', 'extraTime', 'shootOut'] as const;
export type PeriodOfPlay = (typeof PERIODS)[number];

/** 0 for a loss, 1 for a draw and 2 for a win. */
export function resultOfMargin(margin: number): number {
  return Math.sign(margin - LEVEL) + 1;
}

/** The model's odds for one pairing in one period. */
export interface MarginOdds {
  /** Whether they depend on the run's strengths. */
  varies: boolean;
  /** The chance of each margin, where the first side's mean is multiplied by `edge` and the second's divided by it. */
  chances(edge: number): Float64Array;
  /** Follows `chances`: first goals × 256 + second goals, from a fraction of that margin's chance. */
  score(margin: number, fraction: number): number;
}

function tabledOdds(scorelines: readonly Scoreline[]): MarginOdds {
  const chances = new Float64Array(MARGINS);
  const lists = Array.from(chances, () => ({ scores: [] as number[], upTo: [] as number[] }));
  for (const { goals, probability } of scorelines.toSorted((a, b) => b.probability - a.probability)) {
    const margin = LEVEL + Math.max(-LEVEL, Math.min(LEVEL, goals[0] - goals[1]));
    lists[margin]!.scores.push((goals[0] << 8) | goals[1]);
    lists[margin]!.upTo.push((chances[margin]! += probability));
  }
  return {
    varies: false,
    chances: () => chances,
    score(margin, fraction): number {
      const { scores, upTo } = lists[margin]!;
      const wanted = fraction * chances[margin]!;
      let at = 0;
      while (at < upTo.length - 1 && upTo[at]! <= wanted) at++;
      return scores[at]!;
    },
  };
}

/** Holds the goals of the highest mean that a model may have. */
const MOST_GOALS = 120;
const XS = new Float64Array(MOST_GOALS);
const YS = new Float64Array(MOST_GOALS);
const CHANCES = new Float64Array(MARGINS);
const RECIPROCALS = XS.map((_, goals) => 1 / goals);

/** Poisson goals with Dixon and Coles's correction, which moves `moved` from each of 0-0 and 1-1 to each of 1-0 and 0-1. */
class RateOdds implements MarginOdds {
  readonly varies = true;
  private length = 0;
  private moved = 0;
  private scale = 1;

  constructor(
    private readonly means: readonly [number, number],
    private readonly rates: UncertainRates,
    private readonly share: number,
    private readonly rho: number,
  ) {}

  chances(edge: number): Float64Array {
    const first = this.share * Math.min(this.means[0] * edge, this.rates.mostMean);
    const second = this.share * Math.min(this.means[1] / edge, this.rates.mostMean);
    const most = Math.max(first, second);
    // Both start at 1, and are scaled at the end by their own sums, which spares two exponentials.
    let x = 1,
      y = 1,
      x1 = 0,
      x2 = 0,
      y1 = 0,
      y2 = 0,
      xsBefore = 0,
      ysBefore = 0,
      goals = 0;
    let level = 0,
      ahead1 = 0,
      ahead2 = 0,
      ahead3 = 0,
      behind1 = 0,
      behind2 = 0,
      behind3 = 0;
    for (; goals < MOST_GOALS && (goals < 4 || goals < most || x > 1e-9 * xsBefore || y > 1e-9 * ysBefore);) {
      XS[goals] = x;
      YS[goals++] = y;
      level += x * y;
      ahead1 += x * y1;
      ahead2 += x * y2;
      ahead3 += x * ysBefore;
      behind1 += y * x1;
      behind2 += y * x2;
      behind3 += y * xsBefore;
      xsBefore += x2;
      ysBefore += y2;
      x2 = x1;
      y2 = y1;
      x1 = x;
      y1 = y;
      x *= first * RECIPROCALS[goals]!;
      y *= second * RECIPROCALS[goals]!;
    }
    this.length = goals;
    const moved = (this.moved = first * second * Math.max(this.rho, -1 / most));
    const scale = (this.scale = 1 / ((xsBefore + x2 + x1) * (ysBefore + y2 + y1)));
    CHANCES[0] = behind3 * scale;
    CHANCES[1] = behind2 * scale;
    CHANCES[2] = (behind1 + moved) * scale;
    CHANCES[3] = (level - 2 * moved) * scale;
    CHANCES[4] = (ahead1 + moved) * scale;
    CHANCES[5] = ahead2 * scale;
    CHANCES[6] = ahead3 * scale;
    return CHANCES;
  }

  score(margin: number, fraction: number): number {
    const lead = Math.abs(margin - LEVEL);
    const leaders = margin < LEVEL ? YS : XS;
    const trailers = margin < LEVEL ? XS : YS;
    let left = (fraction * CHANCES[margin]!) / this.scale;
    let high = lead;
    let low = 0;
    search: for (let fewer = 0; fewer + lead < this.length; fewer++) {
      for (let more = fewer + lead, end = lead < LEVEL ? more + 1 : this.length; more < end; more++) {
        high = more;
        low = fewer;
        left -= leaders[more]! * trailers[fewer]! + (more > 1 ? 0 : lead === 0 ? -this.moved : this.moved);
        if (left < 0) break search;
      }
    }
    return margin < LEVEL ? (low << 8) | high : (high << 8) | low;
  }
}

/** A shoot-out is a period that ends 1-0 or 0-1. */
export function marginOdds(model: ExactOdds, fixture: Fixture, period: PeriodOfPlay): MarginOdds {
  if (period === 'shootOut') {
    const won = model.kind === 'rates' ? 0.5 : model.odds(fixture).shootOut;
    return tabledOdds([
      { goals: [1, 0], probability: won },
      { goals: [0, 1], probability: 1 - won },
    ]);
  }
  if (model.kind === 'scorelines') return tabledOdds(model.odds(fixture)[period]);
  const means = model.means(fixture);
  return period === 'normalTime'
    ? new RateOdds(means, model, 1, model.rho)
    : new RateOdds(means, model, model.extraTimeShare, 0);
}
