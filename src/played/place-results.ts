import { seededDice } from '../core/dice.js';
import { describePlace, InputError, type Warn } from '../core/errors.js';
import { didYouMean, foldName } from '../core/names.js';
import type { Format, Outcome, TeamId } from '../format/format.js';
import type { MatchModel } from '../format/match-model.js';
import type { ResultRow, Ruling } from '../format/result-row.js';
import type { TeamNames } from '../format/team-names.js';
import { Pitch } from '../reference/pitch.js';
import { playKnockout } from '../reference/play-knockout.js';
import { placeEveryRow } from './infer.js';
import { type NamedRow, pairKey, readEntries, rowError } from './named-rows.js';
import type { PlacedKnockout } from './place-knockout.js';
import { prospectsOf } from './prospects.js';
import { rowsInScope } from './scope.js';
import type { Orders } from './walk.js';

export interface ResultsToPlace {
  /** In any order, and with either side first. */
  results: readonly ResultRow[];
  rulings?: readonly Ruling[];
  /** Rows and rulings after this day are not fixed. */
  asOf?: string;
  /** The scenario's real results, where `results` are a user's. They give its dates, and the stage on each. */
  real?: readonly ResultRow[];
  warn?: Warn;
}

export interface PlacedResults {
  /** With the results as its steps' givens, in place of any it had. */
  format: Format;
  /** Rows fixed, whether by a score or only a winner. */
  matches: number;
  /** Rows of other competitions, dates or teams. */
  leftOut: number;
  /** Teams that can no longer win. */
  out: TeamId[];
  /** Present when nothing is left to chance. */
  outcome?: Outcome;
}

/** Fixes results on a format. A row that belongs to the scenario and has no certain match is an `InputError`. */
export function placeResults(
  bare: Format,
  teams: TeamNames,
  model: MatchModel,
  { results, rulings = [], asOf, real = [], warn = () => {} }: ResultsToPlace,
): PlacedResults {
  const inTime = ({ date }: { date?: string }): boolean => asOf === undefined || date === undefined || date <= asOf;
  const rows = rowsInScope(results, bare, teams, real, warn);
  const entries = readEntries(rows.filter(inTime), bare, teams, real);
  const replayFollows = replayFinder(
    real,
    rows.filter((row) => !inTime(row)),
    teams,
  );
  const placing = { format: bare, names: teams.names, entries, precedence: model.precedence, replayFollows };
  const { format, walked } = placeEveryRow(placing, readRulings(rulings.filter(inTime), bare, teams), warn);

  for (const knockout of walked.knockouts) {
    const { rules, given, entry } = knockout;
    const where = `${describePlace(entry.row.place)}: `;
    if (given.remaining === 'shoot-out' && rules.drawn === 'shoot-out') {
      const { badShootOut } = entry.row;
      if (badShootOut)
        throw rowError(
          entry.row,
          `${badShootOut}, and it settles ${rules.step.name}. Give its final score, or the winner.`,
        );
      warn(`${where}${rules.step.name} ends level with no winner given, so its shoot-out is simulated.`);
    }
    if (given.winner !== undefined && given.remaining !== 'nothing' && isLongShot(format, model, knockout)) {
      given.remaining = 'nothing';
      warn(
        `${where}the model gives ${teams.names[given.winner]} under 1 chance in 1,000 in ${rules.step.name}, ` +
          'so the tie is awarded without being played. Give it a score to have its goals counted.',
      );
    }
  }
  const prospects = prospectsOf(format, model.precedence);
  const contenders = prospects.anyOf(format.placings[0]!);
  const outcome = prospects.outcome();
  return {
    format,
    matches: entries.length,
    leftOut: results.length - rows.length,
    out: teams.names.map((_, team) => team).filter((team) => !contenders.includes(team)),
    ...(outcome && { outcome }),
  };
}

/** A level match is to be replayed if its teams meet after the cut-off, or if it is a real one that was. */
function replayFinder(
  real: readonly ResultRow[],
  afterCutOff: readonly ResultRow[],
  teams: TeamNames,
): (entry: NamedRow) => boolean {
  return ({ home, away, row: { date } }) => {
    const ofPair = (row: ResultRow): boolean =>
      pairKey(teams.find(row.home) ?? 0, teams.find(row.away) ?? 0) === pairKey(home, away);
    if (afterCutOff.some(ofPair)) return true;
    const days = real.filter(ofPair).flatMap((row) => row.date ?? []);
    return date !== undefined && days.includes(date) && days.some((day) => day > date);
  };
}

function readRulings(rulings: readonly Ruling[], { steps }: Format, teams: TeamNames): Orders {
  const names = steps.filter(({ kind }) => kind !== 'tie').map(({ name }) => name);
  const orders = new Map<string, { order: TeamId[]; place: Ruling['place'] }>();
  for (const { step, order: named, place } of rulings) {
    const name = names.find((known) => foldName(known) === foldName(step));
    if (name === undefined) {
      const remedy = didYouMean(step, names) || ` They are ${names.join(', ') || 'none'}.`;
      throw new InputError(`there is no table, pool or draw "${step}".${remedy}`, place);
    }
    // One table may have a ruling for each of its level sets.
    const order = [...(orders.get(name)?.order ?? []), ...named.map((team) => teams.require(team, place))];
    const twice = order.find((team, at) => order.indexOf(team) < at);
    if (twice !== undefined) {
      throw new InputError(`${teams.names[twice]} is ranked twice in ${name}. Name it once.`, place);
    }
    orders.set(name, { order, place });
  }
  return orders;
}

/** 20 wins in 20,000 is 1 chance in 1,000, to within about a quarter. */
const TRIALS = 20_000;
const WINS = 20;

/**
 * Whether a given winner is so unlikely that sampling the tie until it wins would crawl, or never end.
 * It is judged by trials, since not every model has exact odds. Their dice are fixed, so the answer is too.
 */
export function isLongShot(format: Format, model: MatchModel, { rules, given }: PlacedKnockout): boolean {
  const { winner, ...open } = given;
  const pitch = new Pitch(format, model, seededDice(0n));
  // A drawn play-off may go to the team that the chain put higher, so the winner is tried as the lower.
  const entrants = given.teams.toSorted((a, b) => Number(a === winner) - Number(b === winner)) as typeof given.teams;
  let wins = 0;
  for (let trial = 0; trial < TRIALS && wins < WINS; trial++) {
    if (playKnockout(pitch, rules, entrants, open).winner === winner) wins++;
  }
  return wins < WINS;
}
