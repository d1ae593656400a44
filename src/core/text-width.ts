import { createRequire } from 'node:module';

/** Characters that always take one column: ASCII, accented Latin letters, the en dash and the blocks of a bar. */
const NARROW = /^[\x20-\x7e\u00c0-\u017f\u2013\u2580-\u258f]*$/;

let stringWidth: ((text: string) => number) | undefined;

/** Columns in a terminal. string-width takes longer to load than Node takes to start, so plain text does without it. */
export default function textWidth(text: string): number {
  if (NARROW.test(text)) return text.length;
  stringWidth ??= (createRequire(import.meta.url)('string-width') as { default: typeof textWidth }).default;
  return stringWidth(text);
}
