import { execute, freshFolder, matchroll } from '../command.js';
import { WORLD_CUP } from '../scenarios.js';
import { interleave, ratios, type Section } from '../section.js';

export const startUp: Section = async (settings) => {
  const { node, help, run, larger } = await interleave(4 * settings.rounds, {
    node: () => execute(process.execPath, ['-e', '0']).seconds,
    help: () => matchroll('--help').seconds,
    run: () => matchroll('run', WORLD_CUP, '--runs', '1000', '--out', freshFolder(settings)).seconds,
    larger: () =>
      matchroll('run', 'world-cup-2026', '--model', 'poisson', '--runs', '1000', '--out', freshFolder(settings))
        .seconds,
  });
  return [
    { measure: 'node -e 0', values: node, unit: 's' },
    { measure: 'matchroll --help', values: help, unit: 's' },
    { measure: `matchroll run ${WORLD_CUP} --runs 1000`, values: run, unit: 's' },
    { measure: '--help against node', values: ratios(help, node), unit: 'times', target: { atMost: 4 } },
    { measure: 'The short run against node', values: ratios(run, node), unit: 'times', target: { atMost: 12 } },
    {
      measure: 'The same for 2026 under poisson, against 1974',
      values: ratios(larger, run),
      unit: 'times',
      target: { atMost: 1.5 },
    },
    'Whole processes, on the clock.',
  ];
};
