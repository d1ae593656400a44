import { describe, expect, test, vi } from 'vitest';
import { buildScenario, loadScenario, matchOdds } from '../../src/index.js';
import { matchText } from '../../src/report/text/match-text.js';
import { matchroll } from '../support/cli.js';

const cup1974 = await loadScenario('world-cup-1974');
const TEAMS = {
  A: { attack: 0, defence: 0, home: Math.log(2) },
  B: { attack: 0, defence: 0 },
  'C: the rest': { attack: 0, defence: 0 },
};
const meansOf = ({ goals }: { goals: number[] }) => goals.map((mean) => Number(mean.toFixed(6)));

test.each([
  ['West Germany', 'Italy', [826_500, 667_808, 185_308]],
  ['scotland', 'HAITI', [1_557_760, 106_116, 15_740]],
  ['Netherlands', 'West Germany', [613_776, 647_312, 418_528]],
])('%s v %s has the published counts', async (first, second, counts) => {
  const { win, draw, loss, exact } = await matchOdds(cup1974, first, second);
  expect([win, draw, loss].map((p) => Math.round(p * 1_679_616))).toEqual(counts);
  expect(exact).toBe(true);
});

test('a knockout adds the shoot-out, where the lower Tradition must win the five kicks', async () => {
  const { win, draw, loss, normalTime } = await matchOdds(cup1974, 'West Germany', 'Italy', { knockout: true });
  expect(win).toBeCloseTo((826_500 + (667_808 * (1 - 15_525 / 59_049)) / 2) / 1_679_616, 12);
  expect(draw).toBe(0);
  expect(win + loss).toBeCloseTo(1, 12);
  expect(normalTime!.draw).toBeCloseTo(667_808 / 1_679_616, 12);
});

test('the higher Killer Instinct wins every drawn knockout match', async () => {
  const { win, normalTime, shootOut } = await matchOdds(cup1974, 'Sweden', 'Italy', { knockout: true });
  expect(win).toBeCloseTo(normalTime!.win + normalTime!.draw, 12);
  expect(shootOut).toEqual({ win: 0, draw: 0, loss: 0 });
});

describe('the venue', () => {
  test('in a league the first team is at home, unless asked otherwise', async () => {
    const league = await buildScenario({ teams: TEAMS, stages: [{ league: 'all' }] });
    expect(meansOf(await matchOdds(league, 'C: the rest', 'A'))).toEqual([2, 1]);
    expect(meansOf(await matchOdds(league, 'B', 'A', { venue: 'Away' }))).toEqual([1, 2]);
    expect(meansOf(await matchOdds(league, 'B', 'A', { venue: 'neutral' }))).toEqual([1, 1]);
  });

  test('in a tournament only a host is at home', async () => {
    const cup = await buildScenario({ teams: TEAMS, hosts: ['B'], stages: [{ groups: { X: Object.keys(TEAMS) } }] });
    expect(meansOf(await matchOdds(cup, 'A', 'B'))).toEqual([1, 2]);
    expect((await matchOdds(cup, 'A', 'C: the rest')).venue).toBe('neutral');
  });

  test('a flag that can change nothing gets a warning', async () => {
    const warn = vi.fn();
    expect((await matchOdds(cup1974, 'Chile', 'Zaire', { venue: 'home', runs: 5, warn })).venue).toBe('neutral');
    expect(warn.mock.calls.join()).toMatch(/no home advantage.*nothing is simulated/);
  });
});

describe('across editions', () => {
  test.each(['world-cup-dice', 'poisson'])('under %s, it is the same match from either edition', async (model) => {
    const here = await matchOdds(
      await loadScenario('world-cup-1974', { model }),
      'Netherlands',
      'world-cup-1954:Hungary',
    );
    const there = await matchOdds(
      await loadScenario('world-cup-1954', { model }),
      'Hungary',
      'world-cup-1974:Netherlands',
    );
    expect(here.scenarios).toEqual(['world-cup-1974', 'world-cup-1954']);
    expect(here.win).toBeCloseTo(there.loss, 12);
    // Only the dice game's 1974 sheet is its designer's.
    expect(here.notes).toHaveLength(model === 'poisson' ? 1 : 2);
  });

  test('a changed team can meet its original', async () => {
    const changed = await loadScenario('world-cup-1974', { set: ['Scotland.attack=M'] });
    const { teams, win, loss } = await matchOdds(changed, 'Scotland', 'world-cup-1974:Scotland');
    expect(teams).toEqual(['Scotland', 'Scotland (world-cup-1974)']);
    expect(win).toBeGreaterThan(2 * loss);
  });
});

test.each([
  ['Brazil', 'Brasil', {}, 'Brazil cannot play itself'],
  ['Brazil', 'Scotlnd', {}, 'Did you mean "Scotland"?'],
  ['Brazil', 'world-cup-1970:Scotland', {}, 'world-cup-1970: there is no team "Scotland"'],
  ['Brazil', 'world-cup-197:Peru', {}, 'no file or bundled scenario "world-cup-197"'],
  ['Brazil', 'Chile', { venue: 'Wembley' }, '"Wembley" is not a venue'],
  ['Brazil', 'Chile', { runs: 'lots' }, '"lots" is not a number of runs'],
  ['Brazil', 'Chile', { workers: 'many' }, 'workers: "many" will not do'],
])('refuses %s v %s with %j', async (first, second, options, message) => {
  await expect(matchOdds(cup1974, first, second, options)).rejects.toThrow(message);
});

describe('the command', () => {
  test('prints the odds and the grid', () => {
    const { stdout, status } = matchroll(['match', 'world-cup-1974', 'Scotland', 'Haiti']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Scotland +92\.75%/m);
    expect(stdout).toMatch(/^2 +32\.4 +16\.1 /m);
  });

  test("prints the library's summary as JSON", async () => {
    const { stdout, stderr } = matchroll(['match', 'world-cup-1974', 'Italy', 'Chile', '--knockout', '--json']);
    expect(JSON.parse(stdout)).toEqual(await matchOdds(cup1974, 'Italy', 'Chile', { knockout: true }));
    expect(stderr).toBe('');
  });
});

test('a name with a terminal escape stays text', async () => {
  const name = 'Red\u001b[31m';
  const league = await buildScenario({ teams: { A: TEAMS.A, [name]: TEAMS.B }, stages: [{ league: 'all' }] });
  const text = matchText(await matchOdds(league, name, 'A'));
  expect(text).toContain('Red\\x1b[31m');
  expect(text).not.toContain('\u001b');
});
