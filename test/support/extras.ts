import { written } from '../scenario/written.js';

const sheet = (sd: number) => `model: poisson
teams:
  Ayr: { attack: 0.8, defence: 0, strength_sd: ${sd} }
  Bury: { attack: 0.7, defence: 0, strength_sd: ${sd} }
  Cork: { attack: -2, defence: 0, strength_sd: ${sd} }
stages: [{ name: League, league: all }]
questions: ['unbeaten(Ayr)', 'goals()']
`;

/** Scenarios with questions, and the options that add files to their results. */
export const EXTRAS = [
  ['uncertain ratings', () => written(sheet(0.2))(), { keepRuns: 1500 }],
  ['rare odds', () => written(sheet(0))(), { keepRuns: 1500, rare: true }],
] as const;
