import { type Counts, countsFromDense } from '../../core/counts.js';
import type { TeamId } from '../../format/format.js';
import { competitionShapes } from '../../format/grids.js';
import type { Plan } from '../plan.js';
import type { Goals, Pairing } from '../play/pitch.js';
import type { Address } from '../primitives.js';

/**
 * The grids `scored` and `conceded`. They follow from the 90-minute scores, which are added as the scorebook is
 * drained, so the hot loop counts only what extra time changes.
 */
export class GoalCounts {
  private readonly shape: readonly number[];
  private readonly width: number;
  private readonly scored: Float64Array;
  private readonly conceded: Float64Array;
  private readonly corrections: { scored: Address; conceded: Address };

  constructor(private readonly plan: Plan) {
    this.shape = competitionShapes(plan.format).scored!;
    this.width = this.shape[1]!;
    const cells = plan.format.teams * this.width;
    this.scored = new Float64Array(cells);
    this.conceded = new Float64Array(cells);
    this.corrections = { scored: plan.arena.reserve(4 * cells), conceded: plan.arena.reserve(4 * cells) };
  }

  /** Adds the goals of extra time to `goals`, and tallies them. */
  addExtraTime({ first, second }: Pairing, active: Address, goals: Goals, extra: Goals): void {
    const { kernel, format } = this.plan;
    const { scored, conceded } = this.corrections;
    this.plan.add(() => {
      kernel.addExtraGoals(scored, conceded, format.teams, first.column, second.column, goals[0], extra[0], active);
      kernel.addExtraGoals(scored, conceded, format.teams, second.column, first.column, goals[1], extra[1], active);
    });
  }

  add(first: TeamId, second: TeamId, x: number, y: number, count: number): void {
    this.scored[first * this.width + x]! += count;
    this.scored[second * this.width + y]! += count;
    this.conceded[first * this.width + y]! += count;
    this.conceded[second * this.width + x]! += count;
  }

  drain(): Record<string, Counts> {
    return { scored: this.drainGrid('scored'), conceded: this.drainGrid('conceded') };
  }

  private drainGrid(grid: 'scored' | 'conceded'): Counts {
    const { teams } = this.plan.format;
    const dense = this[grid];
    const first = this.corrections[grid] / 4;
    const corrections = this.plan.arena.words.subarray(first, first + dense.length);
    for (let at = 0; at < dense.length; at++) {
      if (corrections[at] !== 0) dense[(at % teams) * this.width + Math.floor(at / teams)]! += corrections[at]!;
    }
    const counts = countsFromDense(this.shape, dense);
    corrections.fill(0);
    dense.fill(0);
    return counts;
  }
}
