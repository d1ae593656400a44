import { stageContenders } from '../competition/prospects.js';
import type { Scenario } from '../competition/scenario.js';
import type { RunResult, RunSummary, TeamOdds } from '../results/run-result.js';
import { alwaysSeen, counted, neverSeen } from './figures.js';

/** What stands for a title chance that a percentage would misstate. Nothing for any other. */
export function titleInWords({ wins, out }: TeamOdds, { runs, teams }: RunSummary): string | undefined {
  if (out) return 'out';
  if (wins === 0) return neverSeen(runs);
  if (wins < runs) return undefined;
  return teams.filter((team) => !team.out).length === 1 ? 'certain' : alwaysSeen(runs);
}

/** A chance that every team has, besides the title: reaching a stage, or ending in a zone of a table. */
export interface Milestone {
  name: string;
  kind: 'stage' | 'zone';
  chance(team: TeamOdds): number;
  /** The fixed results leave the team no way to reach the stage. */
  isOut(team: TeamOdds): boolean;
}

/** In playing order, without the stages that everyone always reaches. */
export function milestones({ scenario, summary: { teams } }: RunResult): Milestone[] {
  const contenders = scenario.fixed && stageContenders(scenario.format);
  return teams[0]!.stages.flatMap(({ stage: name, zones = [] }, stage): Milestone[] => {
    const hopefuls = contenders?.[stage]!.map((team) => scenario.teams[team]!.name);
    const reaching: Milestone = {
      name,
      kind: 'stage',
      chance: (team) => team.stages[stage]!.reach,
      isOut: ({ team }) => hopefuls?.includes(team) === false,
    };
    const ending = zones.map(({ zone }, at): Milestone => ({
      name: zone,
      kind: 'zone',
      chance: (team) => team.stages[stage]!.zones![at]!.probability,
      isOut: (team) => reaching.isOut(team),
    }));
    return teams.every((team) => reaching.chance(team) === 1) ? ending : [reaching, ...ending];
  });
}

/** The names of the real first, second, third and fourth, as far as they are known. */
export function realPlacings({ real, teams }: Scenario): string[][] {
  return (real?.outcome?.placings ?? []).map((sharing) => sharing.map((team) => teams[team]!.name));
}

/** What must be known to read the odds rightly. */
export function caveats({ scenario, summary }: RunResult): string[] {
  const { fixed, shard, hindsight } = summary;
  const ratings = scenario.ratingsSource === 'printed' ? 'The printed ratings were made' : 'The ratings were fitted';
  const asOf = fixed?.asOf === undefined ? '' : `, up to and including ${fixed.asOf}`;
  return [
    ...(summary.partial ? ['The run is unfinished: these are the odds so far.'] : []),
    ...(hindsight ? [`Hindsight odds, not a forecast. ${ratings} knowing how the competition went.`] : []),
    ...(fixed ? [`Fixed: ${counted(fixed.matches, 'match', 'matches')}${asOf}.`] : []),
    ...(scenario.changes.length > 0 ? [`Changed by ${shellWords(scenario.changes)}.`] : []),
    ...(shard === undefined
      ? []
      : [`These runs are shard ${shard} of a larger run. "matchroll merge" joins the shards.`]),
  ];
}

/** Words as a POSIX shell would need them. */
export function shellWords(words: readonly string[]): string {
  return words.map((word) => (/^[\w./:=+@,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

const PER_MATCH: Record<string, string> = { homeWin: 'home wins', draw: 'draws', firstHalfShare: 'first-half goals' };

/** The model's figures for a match, as `[label, value]`. */
export function perMatchFigures({ perMatch = {} }: Pick<RunSummary, 'perMatch'>): [string, string][] {
  return Object.entries(perMatch).map(([key, value]) => [
    PER_MATCH[key] ?? key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
    PER_MATCH[key] || key.endsWith('Share') ? `${(value * 100).toFixed(1)}%` : value.toFixed(2),
  ]);
}
