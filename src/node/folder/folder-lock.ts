import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readFileSync, readlinkSync, rmSync, statSync, utimesSync, writeSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, InputError, type Warn } from '../../core/errors.js';

const LOCK_FILE = 'run.lock';

const BEAT_MILLISECONDS = 1000;
/** A holder that cannot be asked about, as on another machine, is dead once its lock has lain untouched this long. */
const SILENCE_MILLISECONDS = 15_000;
/** The same for a lock that names no holder: its maker is about to write it, or died before it could. */
const BLANK_MILLISECONDS = 1000;

interface Holder {
  pid: number;
  host: string;
  /** Process numbers mean something only within one boot and one container. */
  system: string;
  /** Tells the holder from a later process with its number. */
  started: string | undefined;
}

export interface FolderLock {
  /** Throws if the lock has passed to another run, as it may when this one is suspended for long. */
  check(): void;
  release(): void;
}

/** Claims an existing folder for this run, or throws if a live run has it. */
export async function lockFolder(folder: string, warn: Warn, signal?: AbortSignal): Promise<FolderLock> {
  const file = join(folder, LOCK_FILE);
  const me: Holder = { pid: process.pid, host: hostname(), system: system(), started: statusOf(process.pid)?.started };
  const text = `${JSON.stringify({ ...me, token: randomUUID() })}\n`;
  const read = (): string | undefined => orUndefined(() => readFileSync(file, 'utf8'));
  while (!create(file, text)) {
    const found = read();
    const holder = orUndefined(() => JSON.parse(found ?? '') as Holder | null) ?? undefined;
    const known = holder?.system === me.system ? isRunning(holder) : undefined;
    const alive = known ?? (await isTouched(file, holder, warn, signal));
    if (read() !== found) continue;
    if (alive) {
      const who = holder ? ` (process ${holder.pid} on ${holder.host})` : '';
      throw new InputError(
        `this folder is in use by another run${who}. Wait for it, or give another \`out\`.`,
        {
          file: folder,
        },
        'folder-in-use',
      );
    }
    rmSync(file, { force: true });
  }
  const beat = setInterval(
    () => orUndefined(() => utimesSync(file, new Date(), new Date())),
    BEAT_MILLISECONDS,
  ).unref();
  return {
    check(): void {
      if (read() !== text) throw new Error(`${folder} was removed, or taken over by another run, so this one stops.`);
    },
    release(): void {
      clearInterval(beat);
      if (read() === text) orUndefined(() => rmSync(file));
    },
  };
}

function orUndefined<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** False if the file is already there. */
function create(file: string, text: string): boolean {
  let handle: number;
  try {
    handle = openSync(file, 'wx');
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
  try {
    writeSync(handle, text);
    return true;
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  } finally {
    closeSync(handle);
  }
}

function system(): string {
  const boot = orUndefined(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim());
  return [hostname(), boot, orUndefined(() => readlinkSync('/proc/self/ns/pid'))].join(' ');
}

/** Fields 3 and 22 of proc(5)'s `stat`, where there is one. */
function statusOf(pid: number): { state: string | undefined; started: string | undefined } | undefined {
  const text = orUndefined(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = text?.slice(text.lastIndexOf(')') + 2).split(' ');
  return fields && { state: fields[0], started: fields[19] };
}

/** Undefined if some process has the number, and nothing tells whether it is the holder. */
function isRunning({ pid, started }: Holder): boolean | undefined {
  const status = statusOf(pid);
  if (status && started !== undefined) return status.state !== 'Z' && status.started === started;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false;
  }
  return undefined;
}

/** Watches for the holder's beat. Clocks of different machines are trusted only to within minutes. */
async function isTouched(file: string, holder: Holder | undefined, warn: Warn, signal?: AbortSignal): Promise<boolean> {
  const touched = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const before = touched();
  if (before === undefined || Date.now() - before > 20 * SILENCE_MILLISECONDS) return false;
  if (holder) warn(`${file} was made on ${holder.host}. Waiting a few seconds to see whether that run is alive.`);
  const until = performance.now() + (holder ? SILENCE_MILLISECONDS : BLANK_MILLISECONDS);
  while (performance.now() < until) {
    await sleep(200, undefined, { signal });
    if (touched() !== before) return true;
  }
  return false;
}
