// Bundles the command and the worker thread, because Node takes longer to load its several hundred modules than to run a short simulation.
// One CommonJS file is the quickest to load, and each module in it still runs only when a command imports it.
// The library in `dist` stays as the compiler wrote it.

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Two levels down, like every source file, which is how `node/package-files.ts` finds the package. */
const FOLDER = 'dist/cli';

rmSync(FOLDER, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { main: 'src/cli/main.ts', thread: 'src/node/threads/thread.ts' },
  outdir: FOLDER,
  bundle: true,
  minify: true,
  format: 'cjs',
  platform: 'node',
  // jsonc-parser's main file hides its imports from a bundler.
  mainFields: ['module', 'main'],
  target: 'node20',
  metafile: true,
  // These load files of their own, or are large and seldom needed.
  external: ['piscina', 'apache-arrow', 'bullmq', 'ioredis', '@observablehq/plot', 'linkedom', 'jschardet'],
  // yargs would load three copies of it to lay out help that is all ASCII.
  alias: { 'string-width': './src/report/text/text-width.ts' },
  define: { 'import.meta.url': 'bundleUrl' },
  // Strict mode must come first, and the sources are modules that count on it.
  banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
});
writeFileSync(join(FOLDER, 'package.json'), '{ "type": "commonjs" }\n');

const packages = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const notices = [...new Set(packages)].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (licence === undefined) throw new Error(`${folder} has no licence file, so it cannot be bundled`);
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(folder, licence), 'utf8')}`;
});
writeFileSync(
  join(FOLDER, 'LICENSES.txt'),
  ['This folder holds code from these packages.\n', ...notices].join('\n---\n'),
);
