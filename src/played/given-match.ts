import type { GivenMatch } from '../format/given.js';
import type { Score } from '../format/match-model.js';
import type { TeamId } from '../format/team.js';
import { hasExtraTimeGoals, type NamedRow, rowError } from './named-rows.js';

/**
 * A scored row as the match that `first` plays against the other team. `goesOn` says whether a 90-minute result
 * brings extra time. A row with no 90-minute score counts all its goals in normal time.
 */
export function givenMatch(entry: NamedRow, first: TeamId, goesOn: (after90: GivenMatch) => boolean): GivenMatch {
  const { row, home, away } = entry;
  const turned = ([x, y]: Score): Score => (first === home ? [x, y] : [y, x]);
  const final = turned(row.score!);
  const match: GivenMatch = { first, second: first === home ? away : home, score: turned(row.score90 ?? row.score!) };
  if (row.score90 && goesOn(match)) match.extraTime = [final[0] - match.score[0], final[1] - match.score[1]];
  else if (hasExtraTimeGoals(row)) {
    throw rowError(
      row,
      `it has goals in extra time, but ${row.score90!.join('-')} after 90 minutes brings no extra time here. ` +
        'Correct the 90-minute score, or leave it blank.',
    );
  }
  if (row.penalties) match.shootOut = turned(row.penalties);
  return match;
}
