import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildScenario, loadScenario, matchOdds, type OwnModel, simulate } from '../../src/index.js';
import { scratch } from '../support/cli.js';

test('a copy of a built-in model gives the same odds on worker threads', async () => {
  const stages = [{ knockout: ['A v B', 'C v D'] }];
  const teams = Object.fromEntries(
    ['A', 'B', 'C', 'D'].map((team, at) => [team, { attack: at / 5, defence: 0, home: 0.4 }]),
  );
  const builtIn = await buildScenario({ teams, hosts: ['B'], stages: [{ ...stages[0], 'extra-time': false }] });
  const answers = new Map();
  for (const home of Object.keys(teams)) {
    for (const away of Object.keys(teams).filter((team) => team !== home)) {
      for (const venue of ['home', 'neutral']) {
        answers.set(home + away + venue, (await matchOdds(builtIn, home, away, { venue })).scorelines);
      }
    }
  }
  const model: OwnModel = ({ home, away, neutral }) => answers.get(home + away + (neutral ? 'neutral' : 'home'));
  const own = await buildScenario({ hosts: ['B'], stages }, { model });

  const runs = 200_000;
  const expected = (await simulate(builtIn, { runs, seed: 1, workers: 1 })).summary.teams;
  const { summary } = await simulate(own, { runs, seed: 2, workers: 2 });
  for (const { team, win } of expected) {
    const gap = Math.abs(summary.teams.find((other) => other.team === team)!.win - win);
    expect(gap).toBeLessThan(5 * Math.sqrt((2 * win * (1 - win)) / runs));
  }
});

test('it plays a bundled format, and its result folder repeats the run without the function', async () => {
  const model: OwnModel = ({ home, away }) => [
    { goals: [Number(home === 'Haiti'), Number(away === 'Haiti')], probability: 1 },
  ];
  const out = join(scratch(), 'haiti');
  const first = await simulate(await loadScenario('world-cup-1974', { model }), { runs: 2000, workers: 1, out });
  expect(first.summary.teams[0]).toMatchObject({ team: 'Haiti', wins: 2000 });
  expect(first.summary.goalsPerRun).toBe(7);
  expect((await simulate(await loadScenario(out), { workers: 1 })).tables).toEqual(first.tables);
});
