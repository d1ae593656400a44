import type { Criterion, Measure } from '../../src/format/criteria.js';
import type { Draw, Format, Pool, Slot, Stage, Table, Tie } from '../../src/format/format.js';

export const by = (...measures: Measure[]): Criterion[] => measures.map((measure) => ({ by: measure }));

export const USUAL_CHAIN = by('points', 'goal-difference', 'goals');

export const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

export function roundRobin(size: number, legs = 1): [number, number][] {
  return upTo(legs).flatMap((leg) =>
    upTo(size).flatMap((b) => upTo(b).map((a): [number, number] => (leg % 2 === 0 ? [a, b] : [b, a]))),
  );
}

/** Builds a format step by step. Each step returns the slots it fills, and belongs to the last stage begun. */
export class FormatBuilder {
  readonly format: Format;

  constructor(teams: number, hosts: number[] = []) {
    this.format = { teams, slots: teams, hosts, stages: [], steps: [], placings: [] };
  }

  stage(name: string, kind: Stage['kind'], entrants: Slot[], homeSides = false) {
    this.format.stages.push({ name, kind, entrants, homeSides });
    return this;
  }

  table(name: string, entrants: Slot[], rules: Partial<Table> = {}) {
    const places = this.slots(entrants.length);
    const usual = { points: { win: 3, draw: 1, loss: 0 }, adjustments: [], extraTime: false, chain: USUAL_CHAIN };
    const fixtures = roundRobin(entrants.length);
    this.format.steps.push({ kind: 'table', ...this.base(name, entrants), fixtures, ...usual, places, ...rules });
    return places;
  }

  tie(name: string, entrants: Slot[], rules: Partial<Tie> = {}) {
    const [winner, loser] = this.slots(2) as [Slot, Slot];
    const usual = { legs: 1, awayGoals: false, extraTime: true } as const;
    this.format.steps.push({ kind: 'tie', ...this.base(name, entrants), ...usual, winner, loser, ...rules });
    return [winner, loser] as const;
  }

  pool(name: string, entrants: Slot[], through: number, rules: Partial<Pool> = {}) {
    const places = this.slots(through);
    this.format.steps.push({ kind: 'pool', ...this.base(name, entrants), chain: USUAL_CHAIN, places, ...rules });
    return places;
  }

  draw(name: string, entrants: Slot[], rules: Partial<Draw> = {}) {
    const places = this.slots(entrants.length);
    this.format.steps.push({ kind: 'draw', ...this.base(name, entrants), places, ...rules });
    return places;
  }

  seeding(name: string, entrants: Slot[], seeds: Slot[]) {
    const places = this.slots(entrants.length);
    this.format.steps.push({ kind: 'seeding', ...this.base(name, entrants), seeds, places });
    return places;
  }

  done(placings: readonly Slot[]): Format {
    return { ...this.format, placings: placings.slice(0, 4).map((slot) => [slot]) };
  }

  private base(name: string, entrants: Slot[]) {
    return { name, stage: this.format.stages.length - 1, entrants };
  }

  private slots(count: number) {
    return upTo(count).map(() => this.format.slots++);
  }
}

export function league(size: number, rules: Partial<Table> = {}, homeSides = false) {
  const builder = new FormatBuilder(size).stage('League', 'tables', upTo(size), homeSides);
  return builder.done(builder.table('League', upTo(size), rules));
}

export function final(rules: Partial<Tie> = {}) {
  const builder = new FormatBuilder(2).stage('Final', 'ties', [0, 1], rules.legs === 2);
  return builder.done(builder.tie('Final', [0, 1], rules));
}

/** Two groups of three, whose winners meet in a final. */
export function groupsAndFinal(rules: Partial<Table> = {}) {
  const builder = new FormatBuilder(6).stage('Groups', 'tables', upTo(6));
  const winners = [builder.table('Group 1', [0, 1, 2], rules)[0]!, builder.table('Group 2', [3, 4, 5], rules)[0]!];
  return builder.done(builder.stage('Final', 'ties', winners).tie('Final', winners));
}
