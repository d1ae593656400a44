import { loadScenario } from '../../dist/node/scenarios/load-scenario.js';
import { CLUB_SEASON } from '../scenarios.js';
import { interleave, ratios, type Section } from '../section.js';
import { kernelTimer, millions, plainTimer } from '../steady.js';

export const club: Section = async ({ rounds, scale }) => {
  const scenario = await loadScenario(CLUB_SEASON, { model: 'club-dice' });
  const { kernel, plain } = await interleave(rounds, {
    kernel: await kernelTimer(scenario, 0.8 * scale),
    plain: await plainTimer(scenario, 0.8 * scale),
  });
  return [
    { measure: 'The plain engine, without commentary', values: millions(plain), unit: 'M matches/s' },
    { measure: 'The kernel alone', values: millions(kernel), unit: 'M matches/s', target: { atLeast: 1 } },
    {
      measure: 'The kernel against the plain engine',
      values: ratios(kernel, plain),
      unit: 'times',
      target: { atLeast: 8 },
    },
    `Steady rates on one thread, over whole seasons of ${CLUB_SEASON}.`,
  ];
};
