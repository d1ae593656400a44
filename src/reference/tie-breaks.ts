import type { Dice } from '../core/dice.js';
import type { Criterion, GivenOrder, Measure, PlayOff, Scope, TeamId } from '../format/format.js';
import type { Precedence } from '../format/match-model.js';
import { type PlaceRange, Ranking } from './ranking.js';
import { MEASURES, type Standing } from './standings.js';

/** What a chain may look at besides the teams' own lines. */
export interface TieBreakFacts {
  /** The lines of these teams over the matches among them. A pool has none. */
  miniTable?(teams: readonly TeamId[]): Standing[];
  /** From 0; undefined for a team that was not in that stage. */
  earlierPlace(stage: number, team: TeamId): number | undefined;
}

/** Applies each criterion to each set still level. Returns the play-offs that fall due, in the chain's order. */
export function rankByChain(
  standings: readonly Standing[],
  chain: readonly Criterion[],
  facts: TieBreakFacts,
): { ranking: Ranking; playOffs: PlayOff[] } {
  const ranking = new Ranking(standings);
  const playOffs: PlayOff[] = [];
  for (const criterion of chain) {
    for (const set of ranking.levelSets()) {
      if (!inScope(set, criterion)) continue;
      switch (criterion.by) {
        case 'head-to-head':
          byHeadToHead(ranking, set, criterion, facts);
          break;
        case 'earlier-place':
          byEarlierPlace(ranking, set, criterion.stage, facts);
          break;
        case 'number':
          ranking.split(set, criterion.name, ({ team }) => criterion.values[team]!);
          break;
        case 'play-off':
          if (liesAcross(set, criterion.line)) playOffs.push(criterion);
          break;
        default:
          ranking.split(set, criterion.by, MEASURES[criterion.by satisfies Measure]);
      }
    }
  }
  return { ranking, playOffs };
}

function inScope(set: PlaceRange, { from, across }: Scope): boolean {
  return (from === undefined || set.start + 1 >= from) && (across === undefined || liesAcross(set, across));
}

/** Whether the set holds place `line`, from 1, and the next. */
function liesAcross({ start, end }: PlaceRange, line: number): boolean {
  return start < line && line < end;
}

/** With `again` this is the 2026 World Cup's rule: teams still level get a new mini-table of their own. */
function byHeadToHead(
  ranking: Ranking,
  set: PlaceRange,
  criterion: { measures: Measure[]; again: boolean },
  facts: TieBreakFacts,
  repeated = false,
): void {
  const lines = new Map(facts.miniTable!(ranking.teams(set)).map((line) => [line.team, line]));
  for (const measure of criterion.measures) {
    const rule = `head-to-head ${measure}${repeated ? ' again' : ''}`;
    for (const part of ranking.levelSets(set)) {
      ranking.split(part, rule, ({ team }) => MEASURES[measure](lines.get(team)!));
    }
  }
  if (!criterion.again) return;
  for (const part of ranking.levelSets(set)) {
    if (part.end - part.start < set.end - set.start) byHeadToHead(ranking, part, criterion, facts, true);
  }
}

function byEarlierPlace(ranking: Ranking, set: PlaceRange, stage: number, facts: TieBreakFacts): void {
  ranking.split(set, 'earlier-place', ({ team }) => -(facts.earlierPlace(stage, team) ?? Infinity));
}

/** The teams that a ruling names go above those it does not, who stay level. */
export function byRuling(ranking: Ranking, ruling: GivenOrder | undefined): void {
  if (!ruling) return;
  for (const set of ranking.levelSets()) {
    ranking.split(set, 'ruling', ({ team }) => (ruling.includes(team) ? -ruling.indexOf(team) : -Infinity));
  }
}

export function byPrecedence(ranking: Ranking, precedence: Precedence | undefined): void {
  if (!precedence) return;
  for (const set of ranking.levelSets()) ranking.split(set, precedence.rule, ({ team }) => precedence.values[team]!);
}

export function byLots(ranking: Ranking, dice: Dice): void {
  for (const set of ranking.levelSets()) {
    const drawn = shuffled(ranking.teams(set), dice);
    ranking.split(set, 'lots', ({ team }) => -drawn.indexOf(team));
  }
}

/** Every order is equally likely: each team is drawn from those left in the hat. */
export function shuffled(teams: readonly TeamId[], dice: Dice): TeamId[] {
  const hat = [...teams];
  return teams.map(() => hat.splice(hat.length > 1 ? dice.roll(hat.length) - 1 : 0, 1)[0]!);
}
