import { stringify } from 'csv-stringify/sync';
import type { DataTable } from '../core/data-table.js';
import { printable } from '../core/printable.js';

/** A spreadsheet runs a cell that starts with one of these, even in quotes or after spaces. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Text that a spreadsheet or a terminal takes as text. Numbers, negative ones too, are left as they are. */
function inert(text: string): string {
  const visible = printable(text);
  return FORMULA.test(visible) ? `'${visible}` : visible;
}

/** The table as CSV. Text beyond ASCII adds a byte-order mark, without which Excel garbles accents. */
export function toCsv({ columns, rows }: DataTable): string {
  const csv = stringify(rows, {
    header: true,
    columns: columns.map(({ name }) => name),
    cast: { string: inert },
    // Where the list separator is a semicolon, a bare one would start a new cell, and so a formula.
    quoted_match: ';',
  });
  return /[^\n -~]/.test(csv) ? `\ufeff${csv}` : csv;
}
