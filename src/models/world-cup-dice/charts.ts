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

/** Midway between a side's attack and its opponent's defence, rounded down. */
export function scoringColumn(attack: number, defence: number): number {
  return Math.floor((attack + defence) / 2);
}

/** `added-goals` is for the editions up to 1958, and `shifts` for those from 1962. */
export const THIRD_DIE_TABLE_NAMES = ['added-goals', 'shifts'] as const;
export type ThirdDieTable = (typeof THIRD_DIE_TABLE_NAMES)[number];

export type Effect = { add: number } | { shift: number } | { times: number; forNil: number };

/** All that house rules may change. */
export interface DiceCharts {
  /** `goals[sum - 2][column]`, for the sums of two dice. */
  goals: number[][];
  /** An effect for each face of one more die. */
  thirdDie: Record<ThirdDieTable, Effect[]>;
  /** Each side takes `kicks`, which score on `scoresOn` or less. With `tradition`, the higher then wins a level one. */
  shootOut: { kicks: number; scoresOn: number; tradition: boolean };
}

export const PRINTED_CHARTS: DiceCharts = {
  goals: GOALS_TABLE.map((row) => Array.from(row, Number)),
  thirdDie: {
    'added-goals': [{ add: 0 }, { add: 1 }, { add: 1 }, { add: 2 }, { add: 3 }, { add: 4 }],
    shifts: [{ shift: 1 }, { shift: 2 }, { shift: 3 }, { shift: 4 }, { times: 2, forNil: 1 }, { times: 3, forNil: 2 }],
  },
  shootOut: { kicks: 5, scoresOn: 4, tradition: true },
};

/** The charts by which one team rolls. */
export interface DiceRules {
  /** Kept with the team, so that it brings its own era's table to a match across editions. */
  table: ThirdDieTable;
  /** Absent where they are Chiavini's own. */
  house?: DiceCharts;
}

export function chartsFor({ house }: Pick<DiceRules, 'house'>): DiceCharts {
  return house ?? PRINTED_CHARTS;
}

/** A shift stops at column A or U. */
export function shifted(column: number, shift: number): number {
  return Math.max(0, Math.min(column + shift, LAST_COLUMN));
}

export function goalsAt({ goals }: DiceCharts, column: number, sum: number): number {
  return goals[sum - 2]![column]!;
}

/** As a chart file words it. */
export function effectInWords(effect: Effect): string {
  const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);
  if ('shift' in effect) return `shift ${signed(effect.shift)}`;
  if ('add' in effect) return effect.add === 0 ? 'nothing' : `add ${effect.add}`;
  return `times ${effect.times} (0 becomes ${effect.forNil})`;
}
