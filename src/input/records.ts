import { parse } from 'csv-parse/sync';
import { InputError, type Place } from '../core/errors.js';

/** One record of a delimited file, which starts at `place`. Its cells are trimmed. */
export interface TextRecord {
  place: Required<Place>;
  cells: string[];
}

/** A cell may hold line breaks, but one that runs on for longer than this has lost its closing quote. */
const MOST_LINES_IN_A_CELL = 50;

const MOST_LINES = 2_000_000;
const MOST_LINE_LENGTH = 10_000;

/** A table's lines, within limits that no sheet or history comes near. */
export function linesOf(text: string, file: string): string[] {
  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) {
    throw new InputError(`the file is over the limit of ${MOST_LINES} lines. Split it.`, { file });
  }
  const long = lines.findIndex(({ length }) => length > MOST_LINE_LENGTH);
  if (long < 0) return lines;
  const refusal = `this line is over the limit of ${MOST_LINE_LENGTH} characters. Give a table with one row on each line.`;
  throw new InputError(refusal, { file, line: long + 1 });
}

/** The cells of one record, or undefined if a quote is left open. */
export function splitRecord(text: string, delimiter: string): string[] | undefined {
  // csv-parse takes several times as long as a split, so it reads only the records that need it.
  const cells: string[] = [];
  for (let start = 0, end = -1; end < text.length; start = end + 1) {
    end = text.indexOf(delimiter, start);
    if (end < 0) end = text.length;
    const cell = text.slice(start, end).trim();
    if (!cell.startsWith('"')) cells.push(cell);
    else if (cell.length > 1 && cell.indexOf('"', 1) === cell.length - 1) cells.push(cell.slice(1, -1).trim());
    else return splitQuoted(text, delimiter);
  }
  return cells;
}

function splitQuoted(text: string, delimiter: string): string[] | undefined {
  for (const trim of [true, false]) {
    try {
      const records: string[][] = parse(text, { delimiter, trim, relax_quotes: true, record_delimiter: '\0' });
      return records[0]?.map((cell) => cell.trim());
    } catch {
      // Trimming admits spaces around a quoted cell, but refuses a cell such as `"Kun" Agüero`.
    }
  }
  return undefined;
}

/** The records from `lines[first]` on, blank ones included. `split` gives undefined while a quote is open. */
export function* recordsFrom(
  lines: readonly string[],
  first: number,
  split: (text: string) => string[] | undefined,
  file: string,
): Generator<TextRecord> {
  for (let at = first; at < lines.length; at++) {
    const place = { file, line: at + 1 };
    let text = lines[at]!;
    let cells = split(text);
    while (!cells) {
      if (++at >= Math.min(lines.length, place.line + MOST_LINES_IN_A_CELL)) {
        throw new InputError('a quotation mark opens here and never closes. Close it, or remove it.', place);
      }
      text += `\n${lines[at]}`;
      cells = split(text);
    }
    yield { place, cells };
  }
}
