import { loadScenario } from '../../dist/library/load-scenario.js';
import { availableCores } from '../../dist/pipeline/local-crew.js';
import type { ThreadRate } from '../../dist/results/benchmark-summary.js';
import { threadRates } from '../command.js';
import { compileNative, NATIVE_MATCHES, NO_COMPILER } from '../native.js';
import { WORLD_CUP } from '../scenarios.js';
import { type Finding, interleave, ratios, type Section } from '../section.js';
import { kernelTimer, millions, nativeTimer, plainTimer } from '../steady.js';

function rateFindings(engine: string, matches: number[]): Finding[] {
  return [
    { measure: engine, values: millions(matches).map((rate) => rate / NATIVE_MATCHES), unit: 'M tournaments/s' },
    { measure: '', values: millions(matches), unit: 'M matches/s' },
  ];
}

export const engines: Section = async (settings) => {
  const { rounds, scale } = settings;
  const scenario = await loadScenario(WORLD_CUP);
  const compiled = compileNative(settings);
  const pooled: ThreadRate[][] = [];
  const { native, kernel, plain } = await interleave(rounds, {
    native: compiled ? nativeTimer(compiled, scale) : () => NaN,
    kernel: await kernelTimer(scenario, scale),
    workers: () => pooled.push(threadRates([WORLD_CUP], Math.max(2, availableCores()), 1.5 * scale)),
    plain: await plainTimer(scenario, scale / 2),
  });
  const byThreads = pooled[0]!.map(({ threads }, at) => ({
    name: threads === 1 ? 'One worker thread' : `${threads} worker threads`,
    matches: pooled.map((rates) => rates[at]!.matchesPerSecond),
  }));
  const [one, two] = byThreads.map(({ matches }) => matches) as [number[], number[]];
  const times = (measure: string, values: number[], atLeast?: number): Finding => ({
    measure,
    values,
    unit: 'times',
    target: atLeast === undefined ? undefined : { atLeast },
  });
  return [
    ...(compiled ? rateFindings('native.c', native) : [NO_COMPILER]),
    ...rateFindings('The plain engine', plain),
    ...rateFindings('The kernel alone', kernel),
    ...byThreads.flatMap(({ name, matches }) => rateFindings(name, matches)),
    ...(compiled
      ? [
          times('The kernel alone against native.c', ratios(kernel, native)),
          times('One worker thread against native.c', ratios(one, native), 2),
        ]
      : []),
    times('One worker thread against the plain engine', ratios(one, plain)),
    times('Two worker threads against one', ratios(two, one), 1.9),
    ...byThreads.slice(2).map(({ name, matches }) => times(`${name} against one`, ratios(matches, one))),
    { measure: 'Start-up of one worker thread', values: pooled.map(([rate]) => rate!.startUpSeconds), unit: 's' },
    'Steady rates, without start-up. Those of worker threads include handing out tasks and adding tallies.',
  ];
};
