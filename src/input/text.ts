import { InputError, type Place } from '../core/errors.js';

export const MEGABYTE = 2 ** 20;

/** Room for ten times every men's international ever played, even in UTF-16. */
export const MOST_BYTES = 100 * MEGABYTE;

/**
 * A file's text in one form however it was saved: composed accents, `\n` line ends, plain spaces, no byte-order mark
 * and no Markdown code fence. Every line keeps its number.
 */
export function plainText(decoded: string, path: string): string {
  const text = decoded
    .replace(/\r\n?/g, '\n')
    // oxlint-disable-next-line no-control-regex -- padding from fixed-width exports, and the DOS end-of-file mark
    .replace(/[\0\x1a\u200b\ufeff\u00a0\u2007\u202f]/g, (mark) => ('\u00a0\u2007\u202f'.includes(mark) ? ' ' : ''))
    .replace(/^```\w* *$/gm, '');
  if (!/\S/.test(text)) throw new InputError('the file is empty. Check that it was saved.', { file: path });
  return composed(text, (offset) => ({ file: path, line: text.slice(0, offset).split('\n').length }));
}

/** The text with its accents composed. That takes quadratic time in those on one letter, so Unicode's 30 is the limit. */
export function composed(text: string, placeAt: (offset: number) => Place): string {
  // Marks begin at U+0300, and a run of 31 must cover one of every 31st character. That look is much the quicker.
  let suspect = false;
  for (let at = 0; at < text.length && !suspect; at += 31)
    suspect = text.charCodeAt(at) >= 0x300 && /\p{M}{16}/u.test(text.slice(Math.max(0, at - 31), at + 32));
  const stacked = suspect ? text.search(/\p{M}{31}/u) : -1;
  if (stacked < 0) return /[\u0300-\uffff]/.test(text) ? text.normalize('NFC') : text;
  throw new InputError('a letter has more than 30 accents, which is the limit. Retype it.', placeAt(stacked));
}
