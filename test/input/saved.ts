import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../src/core/errors.js';
import { scratch } from '../support/cli.js';

/** The path of a new file with this content. */
export function saved(content: string | Uint8Array, name = 'input.csv', folder = scratch()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The message of the InputError that `read` throws. Any other outcome fails the test. */
export function refusal(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('The input was accepted.');
}

export const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'decomposed UTF-8': (text) => Buffer.from(text.normalize('NFD')),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
