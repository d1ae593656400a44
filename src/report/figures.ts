import { wilson } from '../results/wilson.js';

/** With thousands separators, whatever the locale. */
export function whole(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** As "1 run" or "10,000 runs". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`;
}

/** The digits of a percentage. Near 0 and 100 it takes more decimals, to keep two figures of what is left. */
export function percentDigits(probability: number, decimals = 1): string {
  const rest = Math.min(probability, 1 - probability) * 100;
  if (rest <= 0) return (probability * 100).toFixed(decimals);
  const exponent = Number(rest.toExponential(1).split('e')[1]);
  return (probability * 100).toFixed(Math.min(12, Math.max(decimals, exponent < -1 ? 1 - exponent : 0)));
}

export function percent(probability: number, decimals = 1): string {
  return `${percentDigits(probability, decimals)}%`;
}

/** Decimals of a percentage that this many runs can support: down to the first figure of the widest 95% interval. */
export function decimalsFor(runs: number): number {
  return Math.max(1, Math.ceil(-Math.log10(98 / Math.sqrt(runs))));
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
  const scale = Number(`1e${percentDigits(low, 0).split('.')[1]?.length ?? 0}`);
  return `over ${Math.floor(low * 100 * scale) / scale}%`;
}

/** With its sign, and no "-0.0". */
export function signed(value: number, decimals: number): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? '-' : '+'}${digits}`;
}
