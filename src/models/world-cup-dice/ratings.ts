import { InputError, type Place } from '../../core/errors.js';
import type { SheetColumn, SheetRow } from '../../input/sheet/layout.js';
import { type DiceRules, LETTERS, THIRD_DIE_TABLE_NAMES, type ThirdDieTable } from './charts.js';

export interface DiceTeam extends DiceRules {
  /** 0 (A) to 20 (U). */
  attack: number;
  /** 0 (A) to 20 (U); a high defence is a leaky one. */
  defence: number;
  killerInstinct: number;
  /** 0 (never acts) to 6 (always acts). */
  thirdDie: number;
  tradition: number;
}

export type DiceRatings = DiceTeam[];

export const DICE_COLUMNS: readonly SheetColumn[] = [
  { name: 'attack', type: 'text', step: 1, scale: LETTERS },
  { name: 'defence', aliases: ['defense'], type: 'text', step: 1, scale: LETTERS },
  { name: 'killer_instinct', aliases: ['killer'], type: 'integer', step: 1, range: [-99, 99] },
  { name: 'third_die', aliases: ['3rd_die'], type: 'integer', step: 1, range: [0, 6] },
  { name: 'tradition', type: 'integer', step: 1, range: [0, 99] },
  { name: 'third_die_table', type: 'text', optional: true, choices: THIRD_DIE_TABLE_NAMES },
];

export function tableNamed(given: unknown, place: Place): ThirdDieTable {
  const text = typeof given === 'object' ? 'a list or map' : `"${given as string}"`;
  const table = THIRD_DIE_TABLE_NAMES.find((name) => typeof given === 'string' && name === given.trim().toLowerCase());
  if (table) return table;
  throw new InputError(
    `${text} is not a third-die table. Give third-die as added-goals (1930 to 1958) or shifts (from 1962).`,
    place,
  );
}

function readTeam({ cells, place }: SheetRow, name: string, { table, house }: DiceRules): DiceTeam {
  const refuse = (column: string, remedy: string): never => {
    throw new InputError(`${name}'s ${column} is "${cells[column] ?? ''}". Give ${remedy}.`, place);
  };
  const letter = (column: string): number => {
    const text = String(cells[column]).trim().toUpperCase();
    return /^[A-U]$/.test(text) ? LETTERS.indexOf(text) : refuse(column, 'a letter from A to U');
  };
  const whole = (column: string): number => {
    const [least, most] = DICE_COLUMNS.find((one) => one.name === column)!.range!;
    const value = Number(cells[column]);
    const valid = Number.isInteger(value) && value >= least && value <= most;
    return valid ? value : refuse(column, `a whole number from ${least} to ${most}`);
  };
  return {
    attack: letter('attack'),
    defence: letter('defence'),
    killerInstinct: whole('killer_instinct'),
    thirdDie: whole('third_die'),
    tradition: whole('tradition'),
    table: cells['third_die_table'] === undefined ? table : tableNamed(cells['third_die_table'], place),
    ...(house && { house }),
  };
}

export function readDiceTeams(rows: readonly SheetRow[], names: readonly string[], rules: DiceRules): DiceRatings {
  const ratings: DiceRatings = [];
  for (const row of rows) ratings[row.team] = readTeam(row, names[row.team]!, rules);
  return ratings;
}

/** A team as a sheet spells it, but for its third-die table. */
export function diceCells({
  attack,
  defence,
  killerInstinct,
  thirdDie,
  tradition,
}: DiceTeam): Record<string, string | number> {
  return {
    attack: LETTERS[attack]!,
    defence: LETTERS[defence]!,
    killer_instinct: killerInstinct,
    third_die: thirdDie,
    tradition,
  };
}
