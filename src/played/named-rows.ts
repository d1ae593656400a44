import { InputError } from '../core/errors.js';
import { type Format, LIMITS } from '../format/format.js';
import type { Score } from '../format/match-model.js';
import type { ResultRow } from '../format/result-row.js';
import type { TeamNames } from '../format/team-names.js';
import type { TeamId } from '../format/team.js';
import { type StageLabel, stageLabeller } from './stage-labels.js';

/** A row with its names looked up. It has a score, a winner or both. */
export interface NamedRow extends StageLabel {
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
 * Looks up the names of rows that `checkResult` has passed, and passes over fixtures not yet played.
 * A row with no stage of its own takes that of the real match between its teams on its day.
 */
export function readEntries(
  rows: readonly ResultRow[],
  format: Format,
  names: TeamNames,
  real: readonly ResultRow[],
): NamedRow[] {
  const labelOf = stageLabeller(format);
  const dayKey = ({ home, away, date }: ResultRow): string =>
    `${pairKey(names.find(home) ?? 0, names.find(away) ?? 0)} ${date}`;
  const realOn = new Map(real.filter(({ date }) => date !== undefined).map((row) => [dayKey(row), row]));
  return rows.flatMap((row) => {
    const home = names.require(row.home, row.place);
    const away = names.require(row.away, row.place);
    if (home === away) throw rowError(row, 'a team cannot play itself. Correct one of the names.');

    const winner = winnerOf(row, home, away, names);
    if (!row.score && winner === undefined) return [];
    const own = labelOf(row, row.competition === undefined);
    const twin = own.steps ? undefined : realOn.get(dayKey(row));
    const { steps, role } = twin ? labelOf(twin, false) : own;
    return [{ row, home, away, winner, steps, role: own.role ?? role }];
  });
}

function winnerOf(row: ResultRow, home: TeamId, away: TeamId, names: TeamNames): TeamId | undefined {
  const onKicks = row.penalties && sideAhead(row.penalties, home, away);
  return row.winner === undefined ? onKicks : names.require(row.winner, row.place);
}

export function sideAhead([first, second]: Score, home: TeamId, away: TeamId): TeamId | undefined {
  if (first === second) return undefined;
  return first > second ? home : away;
}

/** Whether the row shows a goal after 90 minutes. */
export function hasExtraTimeGoals({ score, score90 }: ResultRow): boolean {
  return score !== undefined && score90 !== undefined && (score[0] !== score90[0] || score[1] !== score90[1]);
}
