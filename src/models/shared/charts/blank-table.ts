import type { PrintedTable } from '../../model.js';

/** A table to be filled in by hand. */
export function blankTable(title: string, columns: string[], rows: number | string[]): PrintedTable {
  const labels = typeof rows === 'number' ? Array.from({ length: rows }, () => '') : rows;
  return { title, columns, rows: labels.map((label) => columns.map((_, at) => (at === 0 ? label : ''))) };
}
