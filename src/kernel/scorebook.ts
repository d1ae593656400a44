import type { GivenMatch } from '../competition/given.js';
import { competitionShapes } from '../competition/grids.js';
import type { TeamId } from '../competition/team.js';
import { venueOf } from '../competition/venue.js';
import { addCounts, cellOf, type Counts, countsFromCells, countsFromDense } from '../core/counts.js';
import { forEachMeeting, type Goals, type Pairing } from './pitch.js';
import type { Plan } from './plan.js';
import type { Address } from './primitives.js';

/** Counters for one pair: 16 by 16 scores. */
const PAIR_CELLS = 256;

/** The counters of one stage, for matches with home sides or without. */
interface Page {
  stage: number;
  homeSides: boolean;
  counters: Address;
  pairs: Set<number>;
  /** The pairs in the order of the `scorelines` grid, with each one's first cell there. Made when first drained. */
  order?: { pair: number; cell: number }[];
}

/** Tallies matches: the grids `scorelines`, `scored` and `conceded`. */
export class Scorebook {
  private readonly pages = new Map<string, Page>();
  private readonly given: { stage: number; homeSides: boolean; match: GivenMatch }[] = [];
  /** Scores too large for the counters, by cell of the `scorelines` grid. */
  private readonly routs = new Map<number, number>();
  private readonly shape: readonly number[];
  private readonly goalsShape: readonly number[];
  /** What extra time changes in `scored`, and right after it in `conceded`. */
  private readonly corrections: Address;
  private readonly goalsCells: number;
  private readonly drained: Address;
  private readonly pairStride: number;

  constructor(
    private readonly plan: Plan,
    private readonly hosts: readonly TeamId[],
  ) {
    const shapes = competitionShapes(plan.format);
    this.pairStride = plan.kernel.PAIR_STRIDE.value;
    this.shape = shapes.scorelines!;
    this.goalsShape = shapes.scored!;
    this.goalsCells = this.goalsShape[0]! * this.goalsShape[1]!;
    this.corrections = plan.arena.reserve(2 * 4 * this.goalsCells);
    this.drained = plan.arena.reserve(8 * PAIR_CELLS);
  }

  recordGiven(stage: number, homeSides: boolean, match: GivenMatch): void {
    this.given.push({ stage, homeSides, match });
  }

  /** Tallies the score after 90 minutes. */
  record(stage: number, pairing: Pairing, active: Address, [x, y]: Goals): void {
    const { plan } = this;
    const { kernel, everyLane } = plan;
    const { teams } = plan.format;
    const page = this.page(stage, pairing.homeSides);
    forEachMeeting(pairing, (a, b) => page.pairs.add(a * teams + b));
    const { counters } = page;
    const [first, second] = [pairing.first.column, pairing.second.column];
    plan.add(() => {
      if (active === everyLane && kernel.countEveryScore(counters, teams, first, second, x, y)) return;
      if (kernel.countSomeScores(counters, teams, first, second, x, y, active)) {
        this.recordRouts(page, [first, second, x, y], active);
      }
    });
  }

  /** Tallies a pairing of two certain teams through `play`, which is given the pair's counters and fills them itself. */
  recordKnown(stage: number, pairing: Pairing, [x, y]: Goals, play: (counters: Address) => () => number): void {
    const { plan } = this;
    const { first, second } = pairing;
    const page = this.page(stage, pairing.homeSides);
    const pair = first.candidates[0]! * plan.format.teams + second.candidates[0]!;
    page.pairs.add(pair);
    const run = play(page.counters + this.pairStride * pair);
    plan.add(() => {
      if (run()) this.recordRouts(page, [first.column, second.column, x, y], plan.everyLane);
    });
  }

  /** Tallies the goals of extra time, before they are added to `goals`. */
  recordExtraTime({ first, second }: Pairing, active: Address, goals: Goals, extra: Goals): void {
    const { kernel } = this.plan;
    const scored = this.corrections;
    const conceded = scored + 4 * this.goalsCells;
    this.plan.add(() => {
      kernel.countExtraGoals(scored, conceded, first.column, second.column, goals[0], extra[0], active);
      kernel.countExtraGoals(scored, conceded, second.column, first.column, goals[1], extra[1], active);
    });
  }

  /** The counts of the `runs` played since the last call. */
  drain(runs: number): Record<string, Counts> {
    const { words } = this.plan.arena;
    const corrections = words.subarray(this.corrections / 4, this.corrections / 4 + 2 * this.goalsCells);
    const goals = Float64Array.from(corrections);
    corrections.fill(0);
    const width = this.goalsShape[1]!;
    const countGoals = (first: TeamId, second: TeamId, x: number, y: number, count: number): void => {
      goals[first * width + x]! += count;
      goals[second * width + y]! += count;
      goals[this.goalsCells + first * width + y]! += count;
      goals[this.goalsCells + second * width + x]! += count;
    };

    const { teams } = this.plan.format;
    const loose = new Map(this.routs);
    for (const [cell, count] of this.routs) {
      const pair = Math.floor(cell / 65_536) % (teams * teams);
      countGoals(Math.floor(pair / teams), pair % teams, (cell >> 8) & 255, cell & 255, count);
    }
    this.routs.clear();
    for (const { stage, homeSides, match } of this.given) {
      const { first, second, score, extraTime = [0, 0] } = match;
      const cell = this.cell({ stage, homeSides }, first, second, ...score);
      loose.set(cell, (loose.get(cell) ?? 0) + runs);
      countGoals(first, second, score[0] + extraTime[0], score[1] + extraTime[1], runs);
    }

    const pages = [...this.pages.values()].map((page) => this.drainPage(page, countGoals));
    return {
      scorelines: pages.reduce((sum, page) => addCounts(sum, page), countsFromCells(this.shape, loose)),
      scored: countsFromDense(this.goalsShape, goals.subarray(0, this.goalsCells)),
      conceded: countsFromDense(this.goalsShape, goals.subarray(this.goalsCells)),
    };
  }

  private drainPage(
    page: Page,
    visit: (first: TeamId, second: TeamId, x: number, y: number, count: number) => void,
  ): Counts {
    const { kernel, arena } = this.plan;
    const { teams } = this.plan.format;
    page.order ??= [...page.pairs]
      .map((pair) => ({ pair, cell: this.cell(page, Math.floor(pair / teams), pair % teams, 0, 0) }))
      .sort((a, b) => a.cell - b.cell);
    const found = new Int32Array(arena.bytes.buffer, this.drained, 2 * PAIR_CELLS);
    const cells: number[] = [];
    const counts: number[] = [];
    for (const { pair, cell } of page.order) {
      const length = kernel.emptyCounters(page.counters + this.pairStride * pair, PAIR_CELLS, this.drained);
      for (let at = 0; at < 2 * length; at += 2) {
        const x = found[at]! >> 4;
        const y = found[at]! & 15;
        cells.push(cell + 256 * x + y);
        counts.push(found[at + 1]!);
        visit(Math.floor(pair / teams), pair % teams, x, y, found[at + 1]!);
      }
    }
    return { shape: this.shape, cells: new Float64Array(cells), counts: new Float64Array(counts) };
  }

  private recordRouts(page: Page, columns: [Address, Address, Address, Address], active: Address): void {
    const { bytes } = this.plan.arena;
    const [first, second, x, y] = columns;
    for (let lane = 0; lane < this.plan.counted; lane++) {
      if (bytes[active + lane] === 0 || (bytes[x + lane]! | bytes[y + lane]!) < 16) continue;
      const cell = this.cell(page, bytes[first + lane]!, bytes[second + lane]!, bytes[x + lane]!, bytes[y + lane]!);
      this.routs.set(cell, (this.routs.get(cell) ?? 0) + 1);
    }
  }

  private cell(where: Pick<Page, 'stage' | 'homeSides'>, first: TeamId, second: TeamId, x: number, y: number): number {
    return cellOf(this.shape, [where.stage, venueOf(first, second, where.homeSides, this.hosts), first, second, x, y]);
  }

  private page(stage: number, homeSides: boolean): Page {
    const { arena, format } = this.plan;
    const name = `${stage} ${homeSides}`;
    let page = this.pages.get(name);
    if (!page) {
      const counters = arena.reserve(this.pairStride * format.teams * format.teams);
      this.pages.set(name, (page = { stage, homeSides, counters, pairs: new Set() }));
    }
    return page;
  }
}
