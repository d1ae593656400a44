// Compiling the bundled command takes a quarter of a short run, so the build saves V8's bytecode beside it.
// Node 20 has no `enableCompileCache`, and that would not help the first run.

import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

/** Bytecode suits only the Node that made it. Any other finds no file, and compiles the source. */
export function cacheOf(bundle: string): string {
  return `${bundle}.${process.version}-${process.platform}-${process.arch}.cache`;
}

/** Runs a CommonJS bundle that exports nothing. */
export function startBundle(bundle: string): Script {
  const cache = cacheOf(bundle);
  const script = new Script(`(function (require, __filename) {${readFileSync(bundle, 'utf8')}\n})`, {
    filename: bundle,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  (script.runInThisContext() as (require: NodeJS.Require, file: string) => void)(createRequire(bundle), bundle);
  return script;
}
