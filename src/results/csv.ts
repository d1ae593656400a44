import { stringify } from 'csv-stringify/sync';
import type { DataTable } from '../core/data-table.js';
import { printable } from '../core/printable.js';

/** A spreadsheet runs a cell that starts with one of these, even in quotes or after spaces. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Lines take several times their size until they are joined, and a table may have a million. */
const ROWS_AT_ONCE = 2000;

/** Text that a spreadsheet or a terminal takes as text. Numbers, negative ones too, are left as they are. */
function inert(text: string): string {
  const visible = printable(text);
  return FORMULA.test(visible) ? `'${visible}` : visible;
}

/** The table as CSV. Text beyond ASCII adds a byte-order mark, without which Excel garbles accents. */
export function toCsv({ columns, rows }: DataTable): string {
  // Where the list separator is a semicolon, a bare one would start a new cell, and so a formula.
  const options = { cast: { string: inert }, quoted_match: ';' };
  let csv = stringify([columns.map(({ name }) => name)], options);
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) csv += stringify(rows.slice(at, at + ROWS_AT_ONCE), options);
  return /[^\n -~]/.test(csv) ? `\ufeff${csv}` : csv;
}
