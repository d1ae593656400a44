import { setOf } from '../format/allocation.js';
import type { Draw, Pool, Slot, Step, Table, Tie } from '../format/format.js';
import type { Precedence } from '../format/match-model.js';
import type { Plan, TeamColumn } from './plan.js';
import { planKnockout } from './play/knockout.js';
import type { Matches } from './play/matches.js';
import type { TableMatch } from './play/pitch.js';
import type { Address } from './primitives.js';
import { type GroupPass, groupPass, layOutGoals } from './rank/group-of-four.js';
import { type PendingPlayOff, RankingPlanner } from './rank/ranking.js';
import { poolRecords, type Records } from './rank/records.js';
import { type PlayedFixture, tableRecords } from './rank/table-records.js';

/** Turns each kind of step into instructions. */
export class StepPlanner {
  /** By each slot that a table fills. */
  readonly records = new Map<Slot, Records>();
  private readonly plan: Plan;

  constructor(
    private readonly matches: Matches,
    private readonly precedence: Precedence | undefined,
  ) {
    this.plan = matches.plan;
  }

  add(step: Step): void {
    const sides = step.entrants.map((slot) => this.plan.side(slot));
    if (step.kind === 'table') this.table(step, sides);
    else if (step.kind === 'tie') this.tie(step, sides);
    else if (step.kind === 'pool') this.pool(step, sides);
    else this.draw(step, sides);
  }

  private table(table: Table, sides: TeamColumn[]): void {
    const { plan } = this;
    const given = new Map(table.given?.matches.map((match) => [match.fixture, match]));
    for (const { fixture, first, second } of given.values()) {
      const [a, b] = table.fixtures[fixture]!;
      sides[a]!.candidates = [first];
      sides[b]!.candidates = [second];
    }
    const { homeSides } = plan.format.stages[table.stage]!;
    const columns = table.fixtures.map(() => this.matches.nextGoals());
    const laidOut = layOutGoals(table, columns);
    const fixtures = table.fixtures.map(([a, b], fixture) => ({
      pairing: { first: sides[a]!, second: sides[b]!, homeSides },
      goals: laidOut[fixture]!,
      result: given.get(fixture),
    }));
    this.playFixtures(
      table,
      fixtures.filter(({ result }) => !result),
    );
    const played = fixtures.map(({ pairing, goals, result }): PlayedFixture => {
      if (!result) return { goals, most: this.matches.pitch.mostGoals(pairing, table.extraTime) };
      this.matches.given(table.stage, homeSides, result, goals);
      return { goals, most: Math.max(...goals.map((column) => plan.arena.bytes[column]!)) };
    });
    const records = tableRecords(plan, table, sides, played);
    const ranking = this.rank(table, records, groupPass(plan, table, columns[0]?.[0] ?? 0, records.bounds.goals));
    this.place(table.places, sides, ranking.ranks);
    for (const playOff of ranking.playOffs) this.playOff(table, playOff);
    for (const slot of table.places) this.records.set(slot, records);
  }

  private playFixtures({ stage, extraTime }: Table, fixtures: readonly TableMatch[]): void {
    const { plan, matches } = this;
    if (!extraTime) return matches.tableMatches(stage, fixtures, false);
    // One at a time, because a pitch remembers only its last match.
    for (const { pairing, goals } of fixtures) {
      matches.tableMatches(stage, [{ pairing, goals }], true);
      const [firstWins, level] = [plan.scratch('first wins'), plan.scratch('level')];
      plan.add(() => plan.kernel.compareScores(goals[0], goals[1], plan.everyLane, firstWins, level));
      matches.extraTime(pairing, level, goals);
    }
  }

  private playOff({ stage, places, given: givenTable }: Table, { line, drawn, active }: PendingPlayOff): void {
    const { plan } = this;
    const [higher, lower] = [plan.side(places[line - 1]!), plan.side(places[line]!)];
    const given = givenTable?.playOffs?.find((playOff) => playOff.line === line);
    const rule = { stage, legs: 1, awayGoals: false, extraTime: true, homeSides: false, drawn } as const;
    if (!given)
      return planKnockout(this.matches, { ...rule, sides: [higher, lower], active }, higher.column, lower.column);

    const sides: [TeamColumn, TeamColumn] = [plan.certain(given.teams[0]), plan.certain(given.teams[1])];
    const knockout = { ...rule, sides, active: plan.everyLane, given, chainLeader: higher };
    planKnockout(this.matches, knockout, higher.column, lower.column);
  }

  private tie(tie: Tie, [a, b]: TeamColumn[]): void {
    const { plan } = this;
    const { given } = tie;
    const sides: [TeamColumn, TeamColumn] = given
      ? [plan.certain(given.teams[0]), plan.certain(given.teams[1])]
      : [a!, b!];
    plan.open([tie.winner, tie.loser], sides);
    const [winner, loser] = [plan.side(tie.winner), plan.side(tie.loser)];
    const homeSides = plan.format.stages[tie.stage]!.homeSides || tie.legs === 2;
    const knockout = { ...tie, sides, homeSides, drawn: 'shoot-out', active: plan.everyLane } as const;
    planKnockout(this.matches, knockout, winner.column, loser.column);
    if (given?.winner === undefined) return;
    winner.candidates = [given.winner];
    loser.candidates = given.teams.filter((team) => team !== given.winner);
  }

  private pool(pool: Pool, sides: TeamColumn[]): void {
    const { plan } = this;
    const sources = pool.entrants.map((slot) => {
      const records = this.records.get(slot);
      if (!records) throw new Error(`${pool.name} ranks slot ${slot}, which is no place in a table`);
      return records;
    });
    const { ranks } = this.rank(pool, poolRecords(plan, sides, sources));
    const { allocation } = pool;
    if (!allocation) return this.place(pool.places, sides, ranks);

    const count = pool.places.length;
    const rows = new Uint8Array(count << sides.length);
    for (const row of allocation) rows.set(row, count * setOf(row));
    const [places, entrants, stored] = [plan.open(pool.places, sides), this.listColumns(sides), plan.arena.store(rows)];
    plan.add(() => plan.kernel.allocateTeams(places, count, entrants, ranks, sides.length, stored));
    pool.places.forEach((slot, place) => {
      const reaching = new Set(allocation.map((row) => sides[row[place]!]!));
      plan.side(slot).candidates = [...new Set([...reaching].flatMap(({ candidates }) => candidates))];
    });
  }

  private draw({ places, given }: Draw, sides: TeamColumn[]): void {
    const { plan } = this;
    if (given) return places.forEach((slot, place) => plan.fill(slot, plan.certain(given.order[place]!)));
    const [ranks, keys] = [plan.scratch('ranks'), plan.scratch('keys')];
    plan.add(() => {
      plan.kernel.startRanking(ranks, sides.length);
      plan.kernel.drawLots(ranks, keys, sides.length);
    });
    this.place(places, sides, ranks);
  }

  private rank({ chain, given }: Table | Pool, records: Records, quickPass?: GroupPass): RankingPlanner {
    const ranking = new RankingPlanner(this.plan, records, quickPass);
    for (const criterion of chain) ranking.apply(criterion);
    ranking.finish(given?.ruling, this.precedence);
    return ranking;
  }

  private place(slots: readonly Slot[], sides: readonly TeamColumn[], ranks: Address): void {
    const { plan } = this;
    const [places, entrants] = [plan.open(slots, sides), this.listColumns(sides)];
    plan.add(() => plan.kernel.placeTeams(places, slots.length, entrants, ranks, sides.length));
  }

  private listColumns(sides: readonly TeamColumn[]): Address {
    return this.plan.arena.store(Int32Array.from(sides, ({ column }) => column));
  }
}
