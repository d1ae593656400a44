import { InputError } from '../../core/errors.js';
import { type Format, LIMITS } from '../format.js';
import type { Score } from '../match-model.js';
import type { ResultRow } from '../result-row.js';
import type { TeamNames } from '../team-names.js';
import type { TeamId } from '../team.js';
import { type StageLabel, stageLabeller } from './stage-labels.js';

/** A row with its names looked up. It has a score, a winner or both. */
export interface Entry extends StageLabel {
  row: ResultRow;
  home: TeamId;
  away: TeamId;
  /** As the row or its shoot-out names it. */
  winner?: TeamId;
}

export function pairKey(a: TeamId, b: TeamId): number {
  return Math.min(a, b) * LIMITS.teams + Math.max(a, b);
}

/** An error that names the row. */
export function rowError({ home, away, score, date, place }: ResultRow, fault: string): InputError {
  const match = `${home} ${score ? score.join('-') : 'v'} ${away}${date ? ` on ${date}` : ''}`;
  return new InputError(`${match}: ${fault}`, place);
}

/** For a row that clashes with one of another file: a user's row replaces the real one of its date. */
export function howToReplace(row: ResultRow, other: ResultRow | undefined): string | undefined {
  if (other?.date === undefined || other.date === row.date || other.place.file === row.place.file) return undefined;
  return other.place.line === undefined
    ? undefined
    : `That row is dated ${other.date}. To replace a real result, give yours the same date.`;
}

/**
 * Checks each row by itself, and passes over fixtures not yet played.
 * A row with no stage of its own takes that of the real match between its teams on its day.
 */
export function readEntries(
  rows: readonly ResultRow[],
  format: Format,
  names: TeamNames,
  real: readonly ResultRow[],
): Entry[] {
  const labelOf = stageLabeller(format);
  const dayKey = ({ home, away, date }: ResultRow): string =>
    `${pairKey(names.find(home) ?? 0, names.find(away) ?? 0)} ${date}`;
  const realOn = new Map(real.filter(({ date }) => date !== undefined).map((row) => [dayKey(row), row]));
  return rows.flatMap((row) => {
    const home = names.require(row.home, row.place);
    const away = names.require(row.away, row.place);
    if (home === away) throw rowError(row, 'a team cannot play itself. Correct one of the names.');
    checkScores(row);
    const winner = winnerOf(row, home, away, names);
    if (!row.score && winner === undefined) return [];
    const own = labelOf(row, row.competition === undefined);
    const twin = own.steps ? undefined : realOn.get(dayKey(row));
    const { steps, role } = twin ? labelOf(twin, false) : own;
    return [{ row, home, away, winner, steps, role: own.role ?? role }];
  });
}

function checkScores(row: ResultRow): void {
  const { score, score90, penalties } = row;
  for (const goals of [score, score90, penalties].flatMap((pair) => pair ?? [])) {
    if (Number.isInteger(goals) && goals >= 0 && goals <= LIMITS.goals) continue;
    throw rowError(row, `${goals} is not a number of goals. Give a whole number from 0 to ${LIMITS.goals}.`);
  }
  if (!score && (score90 ?? penalties)) throw rowError(row, 'the score at the end of play is missing. Fill it in.');
  if (score && score90 && (score90[0] > score[0] || score90[1] > score[1])) {
    throw rowError(
      row,
      `it was ${score90.join('-')} after 90 minutes, which is more than the final score. ` +
        'The final score counts the goals of normal time and extra time together.',
    );
  }
  if (penalties && penalties[0] === penalties[1]) {
    throw rowError(row, `a shoot-out cannot end ${penalties.join('-')}. Give its final score.`);
  }
}

function winnerOf(row: ResultRow, home: TeamId, away: TeamId, names: TeamNames): TeamId | undefined {
  const onKicks = row.penalties && sideAhead(row.penalties, home, away);
  if (row.winner === undefined) return onKicks;
  const winner = names.require(row.winner, row.place);
  if (winner !== home && winner !== away) {
    throw rowError(row, `the winner, "${row.winner}", did not play. Name one of the two teams.`);
  }
  if (onKicks !== undefined && onKicks !== winner) {
    throw rowError(row, `the winner, "${row.winner}", lost the shoot-out. Correct the winner or the penalties.`);
  }
  return winner;
}

export function sideAhead([first, second]: Score, home: TeamId, away: TeamId): TeamId | undefined {
  if (first === second) return undefined;
  return first > second ? home : away;
}

/** Whether the row shows a goal after 90 minutes. */
export function hasExtraTimeGoals({ score, score90 }: ResultRow): boolean {
  return score !== undefined && score90 !== undefined && (score[0] !== score90[0] || score[1] !== score90[1]);
}
