import type { Dice } from '../../src/core/dice.js';
import type { Criterion, Format, Measure, Slot, Table } from '../../src/format/format.js';
import { shuffled } from '../../src/reference/tie-breaks.js';
import { FormatBuilder, roundRobin, upTo } from './formats.js';

const MEASURES: Measure[] = ['points', 'wins', 'goal-difference', 'goals', 'goal-average'];

export const between = (dice: Dice, least: number, most: number) => least + dice.roll(most - least + 1) - 1;
export const oneIn = (dice: Dice, sides: number) => dice.roll(sides) === 1;
export const oneOf = <T>(dice: Dice, options: readonly T[]) => options[dice.roll(options.length) - 1]!;

export interface Variety {
  /** Of a first stage that is one table. */
  largestTable: number;
  /** Leaves out draws, and play-offs that go to lots. */
  noLuck?: boolean;
}

/** Any format that the types allow: groups, a pool, a second table, draws, byes, two legs and a third-place match. */
export function randomFormat(dice: Dice, variety: Variety): Format {
  const sizes = oneIn(dice, 3)
    ? [between(dice, 2, variety.largestTable)]
    : upTo(between(dice, 2, 5)).map(() => between(dice, 2, 5));
  const teams = sizes.reduce((sum, size) => sum + size);
  const hat = shuffled(upTo(teams), dice);
  const builder = new FormatBuilder(teams, hat.slice(0, between(dice, 0, 2)));
  const seeds = shuffled(hat, dice);
  // Some teams skip the first stage, and so have no earlier place.
  const exempt = sizes.length > 2 && oneIn(dice, 4) ? seeds.splice(0, sizes.pop()) : [];
  builder.stage('Groups', 'tables', [...seeds], oneIn(dice, 2));
  const groups = sizes.map((size, at) => {
    const members = seeds.splice(0, size);
    const adjustments = members.filter(() => oneIn(dice, 8)).map((team) => ({ team, points: between(dice, -6, 3) }));
    return builder.table(`Group ${at + 1}`, members, { ...randomTable(dice, size, teams, 0, variety), adjustments });
  });
  if (groups.length === 1 && oneIn(dice, 2)) return builder.done(groups[0]!);

  let through = [...exempt, ...(groups.length === 1 ? groups[0]!.slice(0, 5) : groups.map(([first]) => first!))];
  if (groups.length > 1) {
    const seconds = groups.map((places) => places[1]!);
    const count = between(dice, 1, seconds.length);
    const allocation = subsets(seconds.length, count).map((row) => shuffled(row, dice));
    const rules = {
      chain: randomChain(dice, seconds.length, teams, 0, undefined),
      ...(oneIn(dice, 2) && { allocation }),
    };
    through.push(...(oneIn(dice, 4) ? seconds : builder.pool('Best seconds', seconds, count, rules)));
  }
  if (oneIn(dice, 2)) {
    builder.stage('Second round', 'tables', through, oneIn(dice, 2));
    through = builder.table('Second round', through, randomTable(dice, through.length, teams, 1, variety)).slice(0, 4);
    if (oneIn(dice, 3)) return builder.done(through);
  }
  return addKnockout(dice, builder, shuffled(through, dice), variety);
}

function addKnockout(dice: Dice, builder: FormatBuilder, entrants: Slot[], { noLuck }: Variety): Format {
  let [alive, beaten]: [Slot[], Slot[]] = [entrants, []];
  for (let round = 1; ; round++) {
    const legs = oneIn(dice, 3) ? 2 : 1;
    const rules = { legs, awayGoals: legs === 2 && oneIn(dice, 2), extraTime: !oneIn(dice, 4) } as const;
    const homeSides = legs === 2 || oneIn(dice, 4);
    if (alive.length === 2) {
      const third = beaten.length === 2 ? builder.stage('Third place', 'ties', beaten).tie('Third place', beaten) : [];
      return builder.done([...builder.stage('Final', 'ties', alive, homeSides).tie('Final', alive, rules), ...third]);
    }
    builder.stage(`Round ${round}`, 'ties', alive, homeSides);
    const order = !noLuck && oneIn(dice, 3) ? builder.draw(`Draw ${round}`, alive) : alive;
    const ties = upTo(order.length >> 1).map((at) =>
      builder.tie(`Round ${round}, tie ${at + 1}`, order.slice(2 * at, 2 * at + 2), rules),
    );
    alive = [...ties.map(([winner]) => winner), ...order.slice(2 * ties.length)];
    beaten = ties.map(([, loser]) => loser);
  }
}

function randomTable(dice: Dice, size: number, teams: number, stage: number, variety: Variety): Partial<Table> {
  const all = roundRobin(size, size < 9 && oneIn(dice, 3) ? between(dice, 2, 3) : 1);
  const [win, draw, loss] = oneOf(dice, [
    [3, 1, 0],
    [2, 1, 0],
    [1, 0, 0],
    [10, 5, 2],
    upTo(3).map(() => between(dice, 0, 10)),
  ]);
  return {
    fixtures: oneIn(dice, 5) ? all.filter((_, at) => at === 0 || oneIn(dice, 2)) : all,
    points: { win: win!, draw: draw!, loss: loss! },
    extraTime: oneIn(dice, 5),
    chain: randomChain(dice, size, teams, stage, variety),
  };
}

/** With no `table`, it is a pool's chain. */
function randomChain(dice: Dice, size: number, teams: number, stage: number, table: Variety | undefined): Criterion[] {
  const lines = shuffled(upTo(size - 1), dice).map((line) => line + 1);
  const link = (): Criterion => {
    const kind = dice.roll(10);
    if (table && kind <= 3) {
      const measures = upTo(between(dice, 1, 3)).map(() => oneOf(dice, MEASURES));
      return { by: 'head-to-head', measures, again: oneIn(dice, 2) };
    }
    if (table && kind === 4 && lines.length > 0) {
      const drawn = oneOf(
        dice,
        table.noLuck ? (['shoot-out', 'chain'] as const) : (['shoot-out', 'chain', 'lots'] as const),
      );
      return { by: 'play-off', line: lines.pop()!, drawn };
    }
    if (kind === 5) return { by: 'number', name: 'ranking', values: upTo(teams).map(() => between(dice, -2, 2) / 2) };
    if (stage > 0 && kind <= 7) return { by: 'earlier-place', stage: 0 };
    return { by: oneOf(dice, MEASURES) };
  };
  const scoped = (criterion: Criterion): Criterion => ({
    ...criterion,
    ...(oneIn(dice, 7) && { from: between(dice, 1, size) }),
    ...(oneIn(dice, 7) && { across: between(dice, 1, size - 1) }),
  });
  return [
    { by: oneIn(dice, 5) ? oneOf(dice, MEASURES) : 'points' },
    ...upTo(between(dice, 0, 5)).map(() => scoped(link())),
  ];
}

function subsets(size: number, count: number): number[][] {
  return upTo(1 << size)
    .map((set) => upTo(size).filter((member) => set & (1 << member)))
    .filter((members) => members.length === count);
}
