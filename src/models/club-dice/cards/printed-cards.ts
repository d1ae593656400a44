import type { PrintedTable } from '../../model.js';
import { AWAY_CARD, type Club, HOME_CARD } from '../ratings.js';
import { depthOf } from './positions.js';

/** Follows an inferred position. */
export const INFERRED = '?';

/** A club's HOME card and its AWAY card, from goal to attack. */
export function printedCards(club: string, { players }: Club): PrintedTable[] {
  const listed = players.toSorted((a, b) => depthOf(a.positions[0]!) - depthOf(b.positions[0]!) || b.starts - a.starts);
  return ([HOME_CARD, AWAY_CARD] as const).map((card) => ({
    title: `${club}: ${card === HOME_CARD ? 'HOME' : 'AWAY'}`,
    columns: ['Player', 'PP', 'SP', 'GS', 'SB', 'G', 'PK', 'R', 'SHOT'],
    rows: listed.map(({ name, positions, inferred, starts, subAppearances, goals, penalties, rating, shot }) => [
      name,
      `${positions[0]}${inferred ? INFERRED : ''}`,
      positions.slice(1).join('-'),
      ...[starts, subAppearances, goals, penalties, rating[card]].map(String),
      shot[card] > 0 ? `+${shot[card]}` : String(shot[card]),
    ]),
  }));
}
