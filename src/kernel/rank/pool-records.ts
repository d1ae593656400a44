import type { Plan, TeamColumn } from '../plan.js';
import { type Records, startKeys } from './records.js';

/** Each entrant brings its record from the table in `sources` that it was placed in. */
export function poolRecords(plan: Plan, sides: TeamColumn[], sources: Records[]): Records {
  const { arena, kernel } = plan;
  const bounds = sources.map((source) => source.bounds);
  const sourceKeys = plan.scratch('source keys');
  return {
    sides,
    bounds: {
      leastPoints: Math.min(...bounds.map(({ leastPoints }) => leastPoints)),
      mostPoints: Math.max(...bounds.map(({ mostPoints }) => mostPoints)),
      matches: Math.max(...bounds.map(({ matches }) => matches)),
      goals: Math.max(...bounds.map(({ goals }) => goals)),
    },
    weigh(keys, weights, starts): void {
      startKeys(plan, keys, starts);
      sources.forEach((source, entrant) => {
        const key = keys + entrant * arena.keyStride;
        const team = sides[entrant]!.column;
        const zeros = source.sides.map(() => 0);
        source.weigh(sourceKeys, weights, zeros);
        source.sides.forEach(({ column }, index) => {
          plan.add(() => kernel.addWhereSameTeam(key, sourceKeys + index * arena.keyStride, team, column));
        });
      });
    },
  };
}
