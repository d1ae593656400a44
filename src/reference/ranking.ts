import type { TeamId } from '../format/format.js';
import type { Standing } from './standings.js';

/** A run of places, from 0, with `end` excluded. */
export interface PlaceRange {
  start: number;
  end: number;
}

/** Teams on their way from all level to a strict order. It remembers the rule that parted each from the next. */
export class Ranking {
  readonly order: Standing[];
  /** `splitBy[p]` put `order[p]` above `order[p + 1]`; it is undefined while they are level. */
  readonly splitBy: (string | undefined)[];

  constructor(standings: readonly Standing[]) {
    this.order = [...standings];
    this.splitBy = standings.map(() => undefined);
  }

  /** The sets of two or more teams that are still level. */
  levelSets(within: PlaceRange = { start: 0, end: this.order.length }): PlaceRange[] {
    const sets: PlaceRange[] = [];
    let start = within.start;
    for (let end = start + 1; end <= within.end; end++) {
      if (end < within.end && this.splitBy[end - 1] === undefined) continue;
      if (end - start > 1) sets.push({ start, end });
      start = end;
    }
    return sets;
  }

  teams({ start, end }: PlaceRange = { start: 0, end: this.order.length }): TeamId[] {
    return this.order.slice(start, end).map(({ team }) => team);
  }

  /** Orders one level set by `value`, more being better. Teams of equal value stay level. */
  split({ start, end }: PlaceRange, rule: string, value: (standing: Standing) => number): void {
    const valued = this.order.slice(start, end).map((standing) => ({ standing, value: value(standing) }));
    // No subtraction: two infinite goal averages are level.
    valued.sort((a, b) => Number(a.value < b.value) - Number(a.value > b.value));
    valued.forEach((entry, at) => {
      this.order[start + at] = entry.standing;
      if (at > 0 && valued[at - 1]!.value !== entry.value) this.splitBy[start + at - 1] = rule;
    });
  }

  /** Gives place `line`, from 1, to the winner of the play-off between it and the next. */
  settlePlayOff(line: number, winner: TeamId): void {
    if (this.order[line]!.team === winner) this.order.splice(line - 1, 2, this.order[line]!, this.order[line - 1]!);
    this.splitBy[line - 1] = 'play-off';
  }
}
