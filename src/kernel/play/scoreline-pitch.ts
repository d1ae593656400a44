import type { TeamId } from '../../format/format.js';
import { type Fixture, type MatchOdds, type Scoreline, venueOf } from '../../format/match-model.js';
import type { Plan } from '../plan.js';
import type { Address } from '../primitives.js';
import { type ColumnPitch, forEachMeeting, type Goals, outcomesIn, type Pairing, type TableMatch } from './pitch.js';
import { storeAliasTable, storeLookup, storeThresholds, type Thresholds } from './score-lookups.js';

/** Arrays by `first * teams + second`, filled only for the pairs that can meet. */
interface Ground {
  lookups: Address;
  nextLookups: Address;
  tables: Address;
  extraTimeLookups: Address;
  extraTimeTables: Address;
  shootOutLimits: Address;
}

const KNOWN_MATCH_BYTES = 32;

type TimePlayed = 'normalTime' | 'extraTime';

function distributionNumber(first: TeamId, second: TeamId, homeSides: boolean, period: TimePlayed): number {
  return (first << 10) | (second << 2) | (Number(homeSides) << 1) | Number(period === 'extraTime');
}

function mostIn(scorelines: readonly Scoreline[]): number {
  return scorelines.reduce((most, { goals }) => Math.max(most, goals[0], goals[1]), 0);
}

/** Plays a model whose match is one exact distribution of scores for each pairing. */
export class ScorelinePitch implements ColumnPitch {
  private readonly grounds = new Map<boolean, Ground>();
  private readonly thresholds = new Map<number, Thresholds>();
  /** The most goals of one side, by `distributionNumber`, noted as each distribution is stored. */
  private readonly most = new Map<number, number>();
  private readonly stored = new Set<Address>();

  constructor(
    private readonly plan: Plan,
    private readonly hosts: readonly TeamId[],
    private readonly odds: (fixture: Fixture) => MatchOdds,
  ) {}

  normalTime(pairing: Pairing, _active: Address, [x, y]: Goals): void {
    const { plan } = this;
    const { kernel, arena } = plan;
    const { first, second, homeSides } = pairing;
    const { lookups, nextLookups, tables } = this.ground(homeSides);
    this.storeEach(pairing, tables, (a, b, pair) => {
      const scorelines = this.scorelines(a, b, homeSides, 'normalTime');
      const escaping = storeLookup(arena, lookups + 256 * pair, scorelines);
      return storeAliasTable(arena, storeLookup(arena, nextLookups + 256 * pair, escaping));
    });
    const { teams } = plan.format;
    plan.add(
      () => kernel.sampleAnyPairing(lookups, nextLookups, tables, teams, first.column, second.column, x, y),
      outcomesIn([x, y]),
    );
  }

  knownMatches(matches: readonly TableMatch[], counters: readonly Address[]): (index: number) => boolean {
    const { kernel, arena, everyLane } = this.plan;
    // As `assembly/known-pairing.ts` reads them. In a large league, a closure for each match would miss the cache.
    const words = matches.flatMap(({ pairing, goals }, index) => {
      const { thresholds, likely, lookup, table } = this.thresholdsOf(pairing);
      return [thresholds, likely, lookup, table, ...goals, counters[index]!, everyLane];
    });
    const list = arena.store(Int32Array.from(words));
    return (index) => kernel.playKnownPairing(list + KNOWN_MATCH_BYTES * index);
  }

  afterGivenMatch(): void {
    // These shoot-outs depend on the pairing alone.
  }

  extraTime(pairing: Pairing, active: Address, [x, y]: Goals): void {
    const { kernel, arena, format } = this.plan;
    const { first, second, homeSides } = pairing;
    const { extraTimeLookups: lookups, extraTimeTables: tables } = this.ground(homeSides);
    this.storeEach(pairing, tables, (a, b, pair) => {
      const scorelines = this.scorelines(a, b, homeSides, 'extraTime');
      return storeAliasTable(arena, storeLookup(arena, lookups + 256 * pair, scorelines));
    });
    this.plan.add(
      () => kernel.sampleSomeLanes(lookups, tables, format.teams, first.column, second.column, active, x, y),
      outcomesIn([x, y]),
    );
  }

  shootOut(pairing: Pairing, active: Address, firstWins: Address): void {
    const { kernel, format } = this.plan;
    const { first, second, homeSides } = pairing;
    const limits = this.ground(homeSides).shootOutLimits;
    this.storeEach(pairing, limits, (a, b) => Math.round(this.oddsOf(a, b, homeSides).shootOut * 2 ** 31));
    this.plan.add(
      () => kernel.sampleShootOuts(limits, format.teams, first.column, second.column, active, firstWins),
      outcomesIn([firstWins]),
    );
  }

  mostGoals(pairing: Pairing, extraTime: boolean): number {
    let most = 0;
    forEachMeeting(pairing, (a, b) => {
      const inPeriod = (period: TimePlayed): number =>
        this.most.get(distributionNumber(a, b, pairing.homeSides, period))!;
      most = Math.max(most, inPeriod('normalTime') + (extraTime ? inPeriod('extraTime') : 0));
    });
    return most;
  }

  private thresholdsOf({ first, second, homeSides }: Pairing): Thresholds {
    const [a, b] = [first.candidates[0]!, second.candidates[0]!];
    const number = distributionNumber(a, b, homeSides, 'normalTime');
    const stored =
      this.thresholds.get(number) ?? storeThresholds(this.plan.arena, this.scorelines(a, b, homeSides, 'normalTime'));
    this.thresholds.set(number, stored);
    return stored;
  }

  private oddsOf(first: TeamId, second: TeamId, homeSides: boolean): MatchOdds {
    return this.odds({ first, second, venue: venueOf(first, second, homeSides, this.hosts) });
  }

  private scorelines(first: TeamId, second: TeamId, homeSides: boolean, period: TimePlayed): Scoreline[] {
    const scorelines = this.oddsOf(first, second, homeSides)[period];
    this.most.set(distributionNumber(first, second, homeSides, period), mostIn(scorelines));
    return scorelines;
  }

  private ground(homeSides: boolean): Ground {
    const { arena, format } = this.plan;
    const pairs = format.teams * format.teams;
    let ground = this.grounds.get(homeSides);
    if (!ground) {
      ground = {
        lookups: arena.reserve(256 * pairs),
        nextLookups: arena.reserve(256 * pairs),
        extraTimeLookups: arena.reserve(256 * pairs),
        tables: arena.reserve(4 * pairs),
        extraTimeTables: arena.reserve(4 * pairs),
        shootOutLimits: arena.reserve(4 * pairs),
      };
      this.grounds.set(homeSides, ground);
    }
    return ground;
  }

  /** Gives each pair that can meet its word in `array`, once. */
  private storeEach(pairing: Pairing, array: Address, word: (a: TeamId, b: TeamId, pair: number) => number): void {
    const { arena, format } = this.plan;
    forEachMeeting(pairing, (a, b) => {
      const pair = a * format.teams + b;
      const address = array + 4 * pair;
      if (this.stored.has(address)) return;
      this.stored.add(address);
      const value = word(a, b, pair);
      arena.words[address / 4] = value;
    });
  }
}
