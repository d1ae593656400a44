import { InputError } from '../../core/errors.js';
import type { SheetColumn, SheetContext, SheetRow } from '../../input/sheet/layout.js';
import { readOptions } from '../shared/options.js';
import { LETTERS, THIRD_DIE_TABLE_NAMES, type ThirdDieTable } from './charts.js';

export interface DiceTeam {
  /** 0 (A) to 20 (U). */
  attack: number;
  /** 0 (A) to 20 (U); a high defence is a leaky one. */
  defence: number;
  killerInstinct: number;
  /** 0 (never acts) to 6 (always acts). */
  thirdDie: number;
  tradition: number;
  /** Kept with the team, so that it brings its own era's table to a match across editions. */
  table: ThirdDieTable;
}

export type DiceRatings = DiceTeam[];

export const DICE_COLUMNS: readonly SheetColumn[] = [
  { name: 'attack', type: 'text' },
  { name: 'defence', aliases: ['defense'], type: 'text' },
  { name: 'killer_instinct', aliases: ['killer'], type: 'integer' },
  { name: 'third_die', aliases: ['3rd_die'], type: 'integer' },
  { name: 'tradition', type: 'integer' },
];

export function thirdDieTableOf(context: SheetContext): ThirdDieTable {
  const given = readOptions('world-cup-dice', ['third-die'], context)['third-die'] ?? 'shifts';
  const text = typeof given === 'object' ? 'a list or map' : `"${given as string}"`;
  const table = THIRD_DIE_TABLE_NAMES.find((name) => typeof given === 'string' && name === given.trim().toLowerCase());
  if (table) return table;
  throw new InputError(
    `${text} is not a third-die table. Give third-die as added-goals (1930 to 1958) or shifts (from 1962).`,
    context.place,
  );
}

function readTeam({ cells, place }: SheetRow, name: string, table: ThirdDieTable): DiceTeam {
  const refuse = (column: string, remedy: string): never => {
    throw new InputError(`${name}'s ${column} is "${cells[column] ?? ''}". Give ${remedy}.`, place);
  };
  const letter = (column: string): number => {
    const text = String(cells[column]).trim().toUpperCase();
    return /^[A-U]$/.test(text) ? LETTERS.indexOf(text) : refuse(column, 'a letter from A to U');
  };
  const whole = (column: string, least: number, most: number): number => {
    const value = Number(cells[column]);
    const valid = Number.isInteger(value) && value >= least && value <= most;
    return valid ? value : refuse(column, `a whole number from ${least} to ${most}`);
  };
  return {
    attack: letter('attack'),
    defence: letter('defence'),
    killerInstinct: whole('killer_instinct', -99, 99),
    thirdDie: whole('third_die', 0, 6),
    tradition: whole('tradition', 0, 99),
    table,
  };
}

export function readDiceRatings(rows: readonly SheetRow[], context: SheetContext): DiceRatings {
  const table = thirdDieTableOf(context);
  const ratings: DiceRatings = [];
  for (const row of rows) ratings[row.team] = readTeam(row, context.teams.names[row.team]!, table);
  return ratings;
}
