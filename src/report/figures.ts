import { type Interval, wilson } from '../core/wilson.js';
import { whole } from '../core/words.js';

/** As "1,120.4". */
export function tenths(value: number): string {
  const [units, tenth] = value.toFixed(1).split('.');
  return `${whole(Number(units))}.${tenth}`;
}

/** The decimals of a percentage that it takes to show the first figure of this probability. */
export function decimalsToShow(probability: number): number {
  return probability > 0 ? Math.max(0, -Number((probability * 100).toExponential(0).split('e')[1])) : 0;
}

/** The digits of a percentage. It takes more decimals where `decimals` would round it to 0 or 100. */
export function percentDigits(probability: number, decimals = 1): string {
  const needed = decimalsToShow(Math.min(probability, 1 - probability));
  return (probability * 100).toFixed(Math.min(14, Math.max(decimals, needed)));
}

export function percent(probability: number, decimals = 1): string {
  return `${percentDigits(probability, decimals)}%`;
}

/** Decimals of a percentage that this many runs support: down to the first figure of the widest 95% half-width. */
export function decimalsFor(runs: number): number {
  return Math.max(1, decimalsToShow(0.9 / Math.sqrt(runs)));
}

/** As "23.45%" and "23.42–23.48". A chance within 0.1% of either end has a narrower interval, and so more decimals. */
export function chanceAndInterval(chance: number, { low, high }: Interval, runs: number): [string, string] {
  const rare = Math.min(chance, 1 - chance) < 0.001;
  const decimals = Math.max(decimalsFor(runs), rare ? decimalsToShow((high - low) / 2) : 0);
  return [percent(chance, decimals), `${percentDigits(low, decimals)}–${percentDigits(high, decimals)}`];
}

/** A share of the runs, in at most six characters. A sample never proves 0% or 100%, so it says "none" and "all". */
export function share(probability: number): string {
  if (probability <= 0) return 'none';
  if (probability >= 1) return 'all';
  if (probability < 0.001) return '<0.1%';
  return probability > 0.999 ? '>99.9%' : `${(probability * 100).toFixed(1)}%`;
}

/** The 95% bound on what happened in none of the runs: "under 1 in 2.6 million". Rounded down, to stay a bound. */
export function neverSeen(runs: number): string {
  const { high } = wilson(0, runs);
  if (high > 0.1) return `under ${Math.ceil(high * 100)}%`;
  const odds = Number(String(Math.floor(1 / high)).replace(/(?<=\d\d)\d/g, '0'));
  if (odds >= 1e9) return `under 1 in ${odds / 1e9} billion`;
  return `under 1 in ${odds >= 1e6 ? `${odds / 1e6} million` : whole(odds)}`;
}

/** The 95% bound on what happened in every run. */
export function alwaysSeen(runs: number): string {
  const { low } = wilson(runs, runs);
  const scale = Number(`1e${decimalsToShow(1 - low)}`);
  return `over ${Math.floor(low * 100 * scale) / scale}%`;
}

/** With its sign, and no "-0.0". */
export function signed(value: number, decimals: number): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? '-' : '+'}${digits}`;
}
