import type { ThirdDieTable } from '../models/world-cup-dice/charts.js';

/** The teams that a sheet rates, and the conditions they play under. */
export interface Field {
  /** The record's number for each row of the sheet, ascending. */
  teams: number[];
  /** Those of them at home in every match. */
  hosts: readonly number[];
  /** Whether its matches have home sides, as in a league. */
  homeSides: boolean;
  table: ThirdDieTable;
}

/** From the record's number to the sheet's row. */
export function rowsOf({ teams }: Pick<Field, 'teams'>): Map<number, number> {
  return new Map(teams.map((team, row) => [team, row]));
}
