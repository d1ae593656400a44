import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../dist/core/package-files.js';
import { execute, isInstalled } from './command.js';
import type { Counts1974 } from './counts-1974.js';
import type { Settings } from './section.js';

export const NO_COMPILER = 'There is no C compiler (CC, gcc, clang or cc), so nothing is compared with native.c.';

/** In every 1974 World Cup. */
export const NATIVE_MATCHES = 38;

/** `runsPerSecond` is by its own clock, which leaves out building its tables. */
export type Native = (runs: number, seed: number) => Counts1974 & { runsPerSecond: number };

/** The C baseline, compiled for this machine. Undefined if there is no compiler. */
export function compileNative({ scratch }: Settings): Native | undefined {
  const compiler = [process.env.CC, 'gcc', 'clang', 'cc'].find((name) => name && isInstalled(name));
  if (!compiler) return undefined;
  const program = join(scratch, 'native');
  if (!existsSync(program)) execute(compiler, ['-O3', '-march=native', '-o', program, packageFile('bench/native.c')]);
  return (runs, seed) => JSON.parse(execute(program, [String(runs), String(seed)]).stdout) as ReturnType<Native>;
}
