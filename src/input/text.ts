import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { codeOf, InputError, messageOf, type Place } from '../core/errors.js';
import { decodeText } from './encodings.js';

export const MEGABYTE = 2 ** 20;

/** Room for ten times every men's international ever played, even in UTF-16. */
export const MOST_BYTES = 100 * MEGABYTE;

const REFUSALS: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  ENOTDIR: 'there is no such file. Check the path.',
  EISDIR: 'this is a folder. Give a file inside it.',
  EACCES: 'you do not have permission to read this file.',
};

/**
 * A file's text in one form however it was saved: composed accents, `\n` line ends, plain spaces, no byte-order mark
 * and no Markdown code fence. Every line keeps its number.
 */
export function readText(path: string, mostBytes = MOST_BYTES): string {
  const text = decodeText(readBytes(path, mostBytes), path)
    .replace(/\r\n?/g, '\n')
    // oxlint-disable-next-line no-control-regex -- padding from fixed-width exports, and the DOS end-of-file mark
    .replace(/[\0\x1a\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(/^```\w* *$/gm, '');
  if (!/\S/.test(text)) throw new InputError('the file is empty. Check that it was saved.', { file: path });
  return composed(text, (offset) => ({ file: path, line: text.slice(0, offset).split('\n').length }));
}

/** The text with its accents composed. That takes quadratic time in those on one letter, so Unicode's 30 is the limit. */
export function composed(text: string, placeAt: (offset: number) => Place): string {
  // Marks begin at U+0300, and the first search is much the quicker.
  const stacked = /[\u0300-\uffff]{31}/.test(text) ? text.search(/\p{M}{31}/u) : -1;
  if (stacked < 0) return text.normalize('NFC');
  throw new InputError('a letter has more than 30 accents, which is the limit. Retype it.', placeAt(stacked));
}

function readBytes(path: string, mostBytes: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    // A pipe has no size, so the limit is also checked as it is read.
    const { size } = fstatSync(descriptor);
    const chunks: Buffer[] = [];
    let total = 0;
    while (Math.max(size, total) <= mostBytes) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, 65_536));
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
  } catch (error) {
    throw new InputError(REFUSALS[codeOf(error) ?? ''] ?? `cannot be read: ${messageOf(error)}`, { file: path });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  const limit = `${mostBytes / MEGABYTE} MB`;
  throw new InputError(`the file is over the limit of ${limit} for its kind. Check the path, or split the file.`, {
    file: path,
  });
}
