// The charts of Roberto Chiavini's "The Dream to end all Dreams" (TCS, 2010).

/** The ratings, and the columns of the goals table. In code A is 0 and U is 20. */
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTU';
export const LAST_COLUMN = LETTERS.length - 1;

/** A row for each sum of two dice from 2 to 12, and a digit for each column. */
const GOALS_TABLE = [
  '000000011111122223333',
  '000000111111222233334',
  '000001111112222333344',
  '000011111122223333444',
  '000111111222233334444',
  '001111112222333344445',
  '011111122223333444455',
  '111111222233334444555',
  '111112222333344445555',
  '111122223333444455556',
  '111222233334444555566',
];

/** A shift past column U stops there. */
export function goalsAt(column: number, sum: number): number {
  return Number(GOALS_TABLE[sum - 2]![Math.min(column, LAST_COLUMN)]);
}

/** Midway between a side's attack and its opponent's defence, rounded down. */
export function scoringColumn(attack: number, defence: number): number {
  return Math.floor((attack + defence) / 2);
}

/** `added-goals` is for the editions up to 1958, and `shifts` for those from 1962. */
export const THIRD_DIE_TABLE_NAMES = ['added-goals', 'shifts'] as const;
export type ThirdDieTable = (typeof THIRD_DIE_TABLE_NAMES)[number];

export type Effect = { add: number } | { shift: number } | { times: number; forNil: number };

/** An effect for each face of one more die. */
export const THIRD_DIE_TABLES: Record<ThirdDieTable, readonly Effect[]> = {
  'added-goals': [{ add: 0 }, { add: 1 }, { add: 1 }, { add: 2 }, { add: 3 }, { add: 4 }],
  shifts: [{ shift: 1 }, { shift: 2 }, { shift: 3 }, { shift: 4 }, { times: 2, forNil: 1 }, { times: 3, forNil: 2 }],
};
