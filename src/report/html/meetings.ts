import { rowsOf } from '../../core/data-table.js';
import type { Format } from '../../format/format.js';
import type { PairingRow } from '../../results/match-tables.js';
import type { RunResult } from '../../results/run-result.js';

export interface Meeting {
  teams: [string, string];
  /** Of all runs. */
  chance: number;
}

/** How many matches two teams play if they meet in the stage. */
function legsIn({ steps }: Format, stage: number): number {
  const legs = steps.map((step) => {
    if (step.stage !== stage) return 1;
    if (step.kind !== 'table') return step.kind === 'tie' ? step.legs : 1;
    const [pair = []] = step.fixtures as number[][];
    return step.fixtures.filter((fixture) => fixture.every((side) => pair.includes(side))).length;
  });
  return Math.max(1, ...legs);
}

/** For each stage, the pairs that met in it, likeliest first. */
export function meetingsByStage({ scenario: { format }, summary, tables }: RunResult): Meeting[][] {
  const pairings = rowsOf<PairingRow>(tables, 'pairings');
  return format.stages.map(({ name }, stage) => {
    const matchesIfSure = summary.runs * legsIn(format, stage);
    const meetings = new Map<string, Meeting>();
    for (const [, team, opponent, matches] of pairings.filter((row) => row[0] === name)) {
      const teams: Meeting['teams'] = team < opponent ? [team, opponent] : [opponent, team];
      const before = meetings.get(JSON.stringify(teams))?.chance ?? 0;
      // A replay or a play-off is a further match between teams that are already sure to meet.
      meetings.set(JSON.stringify(teams), { teams, chance: Math.min(1, before + matches / matchesIfSure) });
    }
    return [...meetings.values()].sort((a, b) => b.chance - a.chance);
  });
}
