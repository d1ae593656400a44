import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { codeOf, InputError, messageOf } from '../core/errors.js';
import { type Files, type Reading, type ReadOptions, readOptionsOf } from '../input/files.js';
import { MEGABYTE, MOST_BYTES, plainText } from '../input/text.js';
import { checkEncoding, decode } from './decode.js';
import { packageFile } from './package-files.js';

const REFUSALS: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  ENOTDIR: 'there is no such file. Check the path.',
  EISDIR: 'this is a folder. Give a file inside it.',
  EACCES: 'you do not have permission to read this file.',
};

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
      if (length === 0) return chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
  } catch (error) {
    throw new InputError(
      REFUSALS[codeOf(error) ?? ''] ?? `cannot be read: ${messageOf(error)}`,
      { file: path },
      'unreadable-file',
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  const limit = `${mostBytes / MEGABYTE} MB`;
  const refusal = `the file is over the limit of ${limit} for its kind. Check the path, or split the file.`;
  throw new InputError(refusal, { file: path }, 'over-limit');
}

/** Pipes count as files. A path that cannot even be looked at is neither. */
export function kindOfPath(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** A workbook is a zip archive. */
function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}

export function bundledFile(name: string): string {
  return packageFile(`scenarios/${name}`);
}

/** Reading from the disk. */
export function readingOf(options: ReadOptions = {}): Reading {
  const { encoding, warn } = options;
  checkEncoding(encoding);
  const textOf = (bytes: Buffer, path: string): string =>
    plainText(
      path.startsWith(packageFile('scenarios') + sep) ? bytes.toString() : decode(bytes, path, encoding, warn),
      path,
    );
  const files: Files = {
    text: (path, mostBytes = MOST_BYTES) => textOf(readBytes(path, mostBytes), path),
    async tables(path) {
      const bytes = readBytes(path, MOST_BYTES);
      if (!isZip(bytes)) return [{ file: path, text: textOf(bytes, path) }];
      return (await import('../input/workbook.js')).worksheetsOf(bytes, path);
    },
    exists: (path) => kindOfPath(path) !== undefined,
    beside: (file, named) => (isAbsolute(named) ? named : join(dirname(file), named.replaceAll('\\', '/'))),
    bundled: bundledFile,
    namesIn: (folder) => readdirSync(folder),
  };
  return { ...readOptionsOf(options), files, warn };
}
