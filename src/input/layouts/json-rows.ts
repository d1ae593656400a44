import { InputError } from '../../core/errors.js';
import { isMapping } from '../../core/mapping.js';
import type { TextRecord } from '../table/records.js';
import type { ResultsText } from './fields.js';
import { cellOfJson, fieldsOf } from './json-values.js';

const MOST_KEYS = 300;

/** A plain list of rows as a table, whose headings are their keys. The list may be the one under a key of the document. */
export function jsonRows(
  { value, lineOf }: NonNullable<ResultsText['json']>,
  file: string,
): { headings: string[]; records: TextRecord[] } {
  const isRows = (list: unknown): list is unknown[] => Array.isArray(list) && list.some(isMapping);
  const root = fieldsOf(value);
  const [rows, other] = isRows(value)
    ? [value]
    : isRows(root.matches)
      ? [root.matches]
      : Object.values(root).filter(isRows);
  if (!rows || other)
    throw new InputError('this JSON has no list of "matches". Give a list of rows, or a file in a known layout.', {
      file,
    });
  const headings = new Set<string>();
  for (const row of rows) for (const key in fieldsOf(row)) headings.add(key);
  if (headings.size > MOST_KEYS)
    throw new InputError(
      `the rows have over ${MOST_KEYS} keys, which is the limit. Give one object for each match.`,
      { file },
      'over-limit',
    );
  const keys = [...headings];
  const records = rows.map((row) => ({
    place: { file, line: lineOf.get(row) ?? lineOf.get(rows) },
    cells: keys.map((key) => cellOfJson(fieldsOf(row)[key])),
  }));
  return { headings: keys, records };
}
