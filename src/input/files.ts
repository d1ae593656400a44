import type { Warn } from '../core/errors.js';

/** Where input comes from: a disk, or the files that a page holds. */
export interface Files {
  /** A file's text, after `plainText`. */
  text(path: string, mostBytes?: number): string;
  exists(path: string): boolean;
  /** The path of a file that `file` names. */
  beside(file: string, named: string): string;
  /** The path of a file that comes with matchroll, such as `allocations/euro-2020.yaml`. */
  bundled(name: string): string;
  namesIn(folder: string): string[];
}

/** How to read users' files. */
export interface Reading {
  files: Files;
  /** dmy, mdy or ymd, for dates such as 03/04/05. */
  dateOrder?: string;
  warn?: Warn;
}

/** A file's name, without its folder or its ending. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '').replace(/(?<=[^.])\.[^.]+$/, '');
}
