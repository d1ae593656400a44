import type { Fixture, MatchOdds, Scoreline } from '../competition/match-model.js';
import type { TeamId } from '../competition/team.js';
import { venueOf } from '../competition/venue.js';
import { forEachMeeting, type Goals, type Pairing, type Pitch } from './pitch.js';
import type { Instruction, Plan } from './plan.js';
import type { Address } from './primitives.js';
import { drawLimit, storeChart, storeLadder } from './score-charts.js';

/**
 * Cells in a chart, as powers of two. A larger chart sends fewer draws to its ladder but crowds the cache, and
 * pairings that vary by lane read many charts at once.
 */
const KNOWN_PAIRING_BITS = 12;
const ANY_PAIRING_BITS = 10;

/** Arrays by `first * teams + second`, filled only for the pairs that can meet. */
interface Ground {
  charts: Address;
  ladders: Address;
  extraTimeLadders: Address;
  shootOutLimits: Address;
}

type Period = 'normalTime' | 'extraTime';

function distributionNumber(first: TeamId, second: TeamId, homeSides: boolean, period: Period): number {
  return (first << 10) | (second << 2) | (Number(homeSides) << 1) | Number(period === 'extraTime');
}

function mostIn(scorelines: readonly Scoreline[]): number {
  return scorelines.reduce((most, { goals }) => Math.max(most, goals[0], goals[1]), 0);
}

function outcomesIn(columns: readonly Address[]): Instruction['outcomes'] {
  return columns.map((column) => ({ column, width: 1 }));
}

/** Plays a model whose match is one exact distribution of scores for each pairing. */
export class ScorelinePitch implements Pitch {
  private readonly grounds = new Map<boolean, Ground>();
  private readonly knownCharts = new Map<number, { chart: Address; ladder: Address }>();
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
    if (first.candidates.length === 1 && second.candidates.length === 1) {
      const { chart, ladder } = this.knownChart(first.candidates[0]!, second.candidates[0]!, homeSides);
      plan.add(() => kernel.sampleKnownPairing(chart, KNOWN_PAIRING_BITS, ladder, x, y), outcomesIn([x, y]));
      return;
    }
    const { charts, ladders } = this.ground(homeSides);
    this.storeEach(pairing, ladders, (a, b, pair) => {
      const scorelines = this.scorelines(a, b, homeSides, 'normalTime');
      return storeChart(arena, charts + (pair << ANY_PAIRING_BITS), ANY_PAIRING_BITS, scorelines);
    });
    const { teams } = plan.format;
    plan.add(
      () => kernel.sampleAnyPairing(charts, ANY_PAIRING_BITS, ladders, teams, first.column, second.column, x, y),
      outcomesIn([x, y]),
    );
  }

  afterGivenMatch(): void {
    // These shoot-outs depend on the pairing alone.
  }

  extraTime(pairing: Pairing, active: Address, [x, y]: Goals): void {
    const { kernel, arena, format } = this.plan;
    const { first, second, homeSides } = pairing;
    const ladders = this.ground(homeSides).extraTimeLadders;
    this.storeEach(pairing, ladders, (a, b) => storeLadder(arena, this.scorelines(a, b, homeSides, 'extraTime')));
    this.plan.add(
      () => kernel.sampleLadders(ladders, format.teams, first.column, second.column, active, x, y),
      outcomesIn([x, y]),
    );
  }

  shootOut(pairing: Pairing, active: Address, firstWins: Address): void {
    const { kernel, format } = this.plan;
    const { first, second, homeSides } = pairing;
    const limits = this.ground(homeSides).shootOutLimits;
    this.storeEach(pairing, limits, (a, b) => drawLimit(this.oddsOf(a, b, homeSides).shootOut));
    this.plan.add(
      () => kernel.sampleShootOuts(limits, format.teams, first.column, second.column, active, firstWins),
      outcomesIn([firstWins]),
    );
  }

  mostGoals(pairing: Pairing, extraTime: boolean): number {
    let most = 0;
    forEachMeeting(pairing, (a, b) => {
      const inPeriod = (period: Period): number => this.most.get(distributionNumber(a, b, pairing.homeSides, period))!;
      most = Math.max(most, inPeriod('normalTime') + (extraTime ? inPeriod('extraTime') : 0));
    });
    return most;
  }

  private oddsOf(first: TeamId, second: TeamId, homeSides: boolean): MatchOdds {
    return this.odds({ first, second, venue: venueOf(first, second, homeSides, this.hosts) });
  }

  private scorelines(first: TeamId, second: TeamId, homeSides: boolean, period: Period): Scoreline[] {
    const scorelines = this.oddsOf(first, second, homeSides)[period];
    this.most.set(distributionNumber(first, second, homeSides, period), mostIn(scorelines));
    return scorelines;
  }

  private knownChart(first: TeamId, second: TeamId, homeSides: boolean): { chart: Address; ladder: Address } {
    const { arena } = this.plan;
    const number = distributionNumber(first, second, homeSides, 'normalTime');
    let known = this.knownCharts.get(number);
    if (!known) {
      const chart = arena.reserve(1 << KNOWN_PAIRING_BITS);
      const ladder = storeChart(
        arena,
        chart,
        KNOWN_PAIRING_BITS,
        this.scorelines(first, second, homeSides, 'normalTime'),
      );
      this.knownCharts.set(number, (known = { chart, ladder }));
    }
    return known;
  }

  private ground(homeSides: boolean): Ground {
    const { arena, format } = this.plan;
    const pairs = format.teams * format.teams;
    let ground = this.grounds.get(homeSides);
    if (!ground) {
      ground = {
        charts: arena.reserve(pairs << ANY_PAIRING_BITS),
        ladders: arena.reserve(4 * pairs),
        extraTimeLadders: arena.reserve(4 * pairs),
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
