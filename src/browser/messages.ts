// What passes between the page and the worker that runs its what-ifs.
import type { SeatOdds } from '../report/bracket.js';
import type { LiveData } from '../report/live-data.js';
import type { Story } from '../reference/story.js';
import type { Pin, WhatIf } from './what-if.js';

/** A match that can be pinned, or has been. */
export interface OpenMatch extends Omit<Pin, 'result'> {
  /** An index into the format's steps. */
  step: number;
  isTie: boolean;
}

/** What is known of a what-if before it is played. */
export interface Prepared {
  /** By a cell's key, a pin's key, or the name of a field. What is at fault is left out of the play. */
  faults: [key: string, message: string][];
  caveats: string[];
  matches: OpenMatch[];
  /** By a tie's step, the results that are fixed. */
  played: Record<number, string[]>;
  runs: number;
  seed: string;
  commands: string[];
  /** Those that the commands name. */
  files: string[];
}

export interface AnswerTable {
  question: string;
  heading: string;
  rows: [of: string, figure: string, interval: string][];
}

/** The odds so far. */
export interface LiveOdds {
  runs: number;
  isFinal: boolean;
  seconds: number;
  /** By milestone: the runs in which each team had it, and whether the fixed results rule it out. */
  teams: { team: string; counts: number[]; out: boolean[] }[];
  seats: SeatOdds;
  scorers: { name: string; chance: number }[];
  answer?: AnswerTable;
  /** The runs that met the condition, if there is one. */
  met?: number;
  /** Once it is final, the tables that can be had as CSV. */
  tables: string[];
}

export interface Told extends Story {
  command: string;
  isOneMatch: boolean;
}

export interface WhatIfRunner {
  open(scenario: string, data: LiveData, workerScript: string, threads: number): void;
  /** Abandons any earlier one, and settles when this is finished or abandoned in its turn. */
  play(whatIf: WhatIf, onPrepared: (prepared: Prepared) => void, onOdds: (odds: LiveOdds) => void): Promise<void>;
  /** One of `Prepared.files` or of `LiveOdds.tables`. */
  file(name: string): string;
  /** One run of the latest what-if, or one match between two teams. */
  tell(seed: string, match?: { teams: [string, string]; knockout: boolean }): Promise<Told>;
}

/** A worker of the same script that only plays blocks. */
export const PLAYER_NAME = 'player';

export function startWorker(script: string, name = ''): Worker {
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(address, { name });
}
