import Papa from 'papaparse';
import { InputError, type Place } from '../../core/errors.js';

/** One record of a delimited file, which starts at `place`. Its cells are trimmed. */
export interface TextRecord {
  place: Place;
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
    throw new InputError(`the file is over the limit of ${MOST_LINES} lines. Split it.`, { file }, 'over-limit');
  }
  const long = lines.findIndex(({ length }) => length > MOST_LINE_LENGTH);
  if (long < 0) return lines;
  const refusal = `this line is over the limit of ${MOST_LINE_LENGTH} characters. Give a table with one row on each line.`;
  throw new InputError(refusal, { file, line: long + 1 }, 'over-limit');
}

/** As RFC 4180 would have two things that people type: a space before a quoted cell, and a cell such as `"Kun" Agüero`. */
function withStrictQuotes(text: string, delimiter: string): string {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text
    .replace(text.includes(' "') ? new RegExp(`(^|${mark}) +"(?!")`, 'gm') : /^$/, (found) =>
      found.replace(/ +"$/, '"'),
    )
    .replace(
      new RegExp(`"(?<=(?:^|${mark})")([^"\\n${mark}]+)"( *[^"\\n ${mark}][^"\\n${mark}]*)(?=${mark}|$)`, 'gm'),
      '"""$1""$2"',
    )
    .replace(/" +$/, '"');
}

/** The cells of one line, whatever its faults. */
export function splitLine(line: string, delimiter: string): string[] {
  const [cells = []] = Papa.parse<string[]>(withStrictQuotes(line, delimiter), { delimiter }).data;
  return cells.map((cell) => cell.trim());
}

/** Visits the records of a text that starts at `start`, blank ones included. */
export function forEachRecord(
  text: string,
  delimiter: string,
  { file, line }: { file: string; line: number },
  visit: (record: TextRecord) => void,
): void {
  const hasQuotes = text.includes('"');
  Papa.parse<string[]>(hasQuotes ? withStrictQuotes(text, delimiter) : text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      const place = { file, line };
      for (let at = 0; at < cells.length; at++) {
        if (hasQuotes && cells[at]!.includes('\n')) line += cells[at]!.split('\n').length - 1;
        cells[at] = cells[at]!.trim();
      }
      if (errors.length > 0 || ++line - place.line > MOST_LINES_IN_A_CELL) {
        throw new InputError(
          'a quotation mark opens here and does not close at the end of a cell. Close it, or remove it.',
          place,
        );
      }
      visit({ place, cells });
    },
  });
}
