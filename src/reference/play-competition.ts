import { type Dice, seededDice } from '../core/dice.js';
import { Counter, type Tally } from '../core/tally.js';
import { allocate } from '../format/allocation.js';
import type { Draw, Format, GivenOrder, Outcome, Pool, Slot, Table, TeamId, Tie } from '../format/format.js';
import { competitionShapes, leagueOf, POINTS_OFFSET } from '../format/grids.js';
import type { MatchModel } from '../format/match-model.js';
import { playOffRules, tieRules } from './knockout.js';
import type { PlayedMatch } from './observer.js';
import { type Listeners, Pitch } from './pitch.js';
import { playKnockout } from './play-knockout.js';
import type { Ranking } from './ranking.js';
import { type Standing, standingsAmong, tableStandings } from './standings.js';
import { byLots, byPrecedence, byRuling, rankByChain, shuffled, type TieBreakFacts } from './tie-breaks.js';

/** One run in progress. */
interface Run extends TieBreakFacts {
  pitch: Pitch;
  /** The team in each slot filled so far. */
  seats: TeamId[];
  /** `positions[stage][team]`, from 0. */
  positions: number[][];
  /** Each team's line in the last table it finished. */
  records: Standing[];
}

/** Plays one competition die by die. The counter must have the grids of `competitionShapes`, and the model's own. */
export function playCompetition(format: Format, model: MatchModel, dice: Dice, listeners: Listeners = {}): Outcome {
  const run: Run = {
    pitch: new Pitch(format, model, dice, listeners),
    seats: [],
    positions: format.stages.map(() => []),
    records: [],
    earlierPlace: (stage, team) => run.positions[stage]![team],
  };
  for (let team = 0; team < format.teams; team++) run.seats[team] = team;
  for (const step of format.steps) {
    const teams = step.entrants.map((slot) => run.seats[slot]!);
    if (step.kind === 'table') fill(run, step.places, playTable(run, step, teams));
    else if (step.kind === 'tie') fill(run, [step.winner, step.loser], playTie(run, step, teams));
    else if (step.kind === 'pool') fill(run, step.places, rankPool(run, step, teams));
    else fill(run, step.places, makeDraw(run, step, teams));
  }
  const { counter } = listeners;
  const { goals, referee } = run.pitch;
  const placings = format.placings.map((slots) => slots.map((slot) => run.seats[slot]!));
  referee.finishRun?.(counter);
  if (counter) {
    format.stages.forEach(({ entrants }, stage) => {
      for (const slot of entrants) counter.add('reach', [stage, run.seats[slot]!]);
    });
    placings.forEach((teams, place) => teams.forEach((team) => counter.add('placings', [place, team])));
    counter.add('totals', [goals]);
  }
  return { placings, goals };
}

function fill({ seats }: Run, slots: readonly Slot[], teams: readonly TeamId[]): void {
  slots.forEach((slot, at) => (seats[slot] = teams[at]!));
}

function playTable(run: Run, table: Table, teams: TeamId[]): TeamId[] {
  const { pitch } = run;
  const matches = playFixtures(pitch, table, teams);
  const { ranking, playOffs } = rankByChain(tableStandings(table, teams, matches), table.chain, {
    miniTable: (level) => standingsAmong(level, matches, table.points),
    earlierPlace: (stage, team) => run.earlierPlace(stage, team),
  });
  settleLevelTeams(pitch, ranking, table.given?.ruling);
  for (const playOff of playOffs) {
    const { line } = playOff;
    const given = table.given?.playOffs?.find((tie) => tie.line === line);
    const pair: [TeamId, TeamId] = [ranking.order[line - 1]!.team, ranking.order[line]!.team];
    ranking.settlePlayOff(line, playKnockout(pitch, playOffRules(table, playOff), pair, given).winner);
  }
  const { counter, observer } = pitch.listeners;
  ranking.order.forEach((standing, position) => {
    const { team, points } = standing;
    run.records[team] = standing;
    run.positions[table.stage]![team] = position;
    counter?.add('positions', [table.stage, team, position]);
    if (leagueOf(pitch.format)) counter?.add('points', [team, points + POINTS_OFFSET]);
  });
  observer?.see({ kind: 'table', step: table, ranking });
  return ranking.teams();
}

function playFixtures(pitch: Pitch, table: Table, teams: readonly TeamId[]): PlayedMatch[] {
  const { homeSides } = pitch.format.stages[table.stage]!;
  const givens = table.given && new Map(table.given.matches.map((match) => [match.fixture, match]));
  return table.fixtures.map(([a, b], at) => {
    const fixture = pitch.fixture(teams[a]!, teams[b]!, homeSides);
    const { first, second, venue } = fixture;
    const given = givens?.get(at);
    const live = given ? undefined : pitch.referee.play(fixture);
    const { score } = given ?? live!;
    const extraTime = live && table.extraTime && score[0] === score[1] ? live.extraTime() : given?.extraTime;
    live?.finish?.();
    const match: PlayedMatch = { first, second, venue, score, extraTime, role: 'match', given: !live };
    pitch.record(table, match);
    return match;
  });
}

/** What every chain ends in. */
function settleLevelTeams({ model, dice }: Pitch, ranking: Ranking, ruling: GivenOrder | undefined): void {
  byRuling(ranking, ruling);
  byPrecedence(ranking, model.precedence);
  byLots(ranking, dice);
}

function playTie({ pitch }: Run, tie: Tie, [first, second]: TeamId[]): TeamId[] {
  const rules = tieRules(tie, pitch.format.stages[tie.stage]!.homeSides);
  const { winner, loser } = playKnockout(pitch, rules, [first!, second!], tie.given);
  return [winner, loser];
}

function rankPool(run: Run, pool: Pool, teams: TeamId[]): TeamId[] {
  const standings = teams.map((team) => run.records[team]!);
  const { ranking } = rankByChain(standings, pool.chain, run);
  settleLevelTeams(run.pitch, ranking, pool.given?.ruling);
  const ranked = ranking.order.map(({ team }) => teams.indexOf(team));
  const order = allocate(pool, ranked).map((entrant) => teams[entrant]!);
  run.pitch.listeners.observer?.see({ kind: 'pool', step: pool, ranking, order });
  return order;
}

function makeDraw({ pitch }: Run, draw: Draw, teams: TeamId[]): TeamId[] {
  const order = draw.given?.order ?? shuffled(teams, pitch.dice);
  pitch.listeners.observer?.see({ kind: 'draw', step: draw, order });
  return order;
}

/** The plain engine's tally of `runs` runs. It has the kernel's grids and odds, but not its dice. */
export function playPlainly(format: Format, model: MatchModel, seed: bigint, runs: number): Tally {
  const counter = new Counter({ ...competitionShapes(format), ...model.own?.shapes });
  const dice = seededDice(seed);
  for (let run = 0; run < runs; run++) playCompetition(format, model, dice, { counter });
  return counter.tally(runs);
}
