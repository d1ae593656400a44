/** Where a value came from: a file, or a flag such as `--set`. Lines count from 1. */
export interface Place {
  file: string;
  line?: number;
}

/** Something the user can put right. The message names the value and the remedy; the command exits with 2. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly place: Place | undefined;

  constructor(message: string, place?: Place) {
    super(place ? `${describePlace(place)}: ${message}` : message);
    this.place = place;
  }
}

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}, line ${line}`;
}

/** Receives what is worth knowing but stops nothing. The library prints nothing itself. */
export type Warn = (message: string) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's code for a failure, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
