import type { Argv } from 'yargs';
import { printableLines } from '../core/printable.js';

/** Adds one command to the program. Its file imports nothing heavy: the handler loads what it needs. */
export type Command = (program: Argv) => void;

/** Results go to standard output. `text` must already be printable, since it may hold colours. */
export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

export function printJson(document: unknown): void {
  // JSON escapes C0 controls itself, but not the C1 controls that a terminal also obeys.
  const escape = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  print(JSON.stringify(document, null, 2).replace(/[\u007f-\u009f]/g, escape));
}

/** Warnings and progress go to standard error. */
export function warn(message: string): void {
  process.stderr.write(`${printableLines(message)}\n`);
}
