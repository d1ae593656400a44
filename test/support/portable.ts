import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { bundledFile, readingOf } from '../../src/node/files.js';
import { packageFile } from '../../src/node/package-files.js';

export const SOURCES = readdirSync(packageFile('src'), { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.ts'),
);
export const PORTABLE = SOURCES.filter((file) => !/^(node|cli|browser|index)\b|assembly/.test(file));

/** A script for a browser, from a module whose imports start at `src`. It fails if anything needs Node. */
export async function browserBundle(contents: string) {
  const stdin = { contents, resolveDir: packageFile('src') };
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'browser', write: false, logLevel: 'silent' });
  return outputFiles[0]!.text;
}

/** Defines `play(files, path, model)`, which takes a scenario from text to counts and Arrow bytes with no disk. */
export const PLAY_IN_MEMORY = `
  import { digestOf } from './core/digest.js';
  import { toArrowFile } from './results/arrow.js';
  import { summarise } from './results/summary.js';
  import { rateDocument } from './scenario/assemble.js';
  import { readScenarioDocument } from './scenario/document/scenario-document.js';
  import { createSimulator } from './schedule/simulator.js';
  globalThis.play = async (held, name, model) => {
    const files = {
      text: (path) => held[path],
      tables: async (path) => [{ file: path, text: held[path] }],
      exists: (path) => path in held,
      beside: (_file, named) => named,
      bundled: (path) => path,
      namesIn: (folder) => Object.keys(held).filter((path) => path.startsWith(folder)).map((path) => path.split('/')[1]),
    };
    const document = readScenarioDocument(files, { path: name + '.yaml', source: name });
    const scenario = await rateDocument(document, { model });
    const tally = (await createSimulator(scenario)).play(7n, 0, 1100);
    const { tables } = summarise(scenario, tally, { seed: 7n, seconds: 0 });
    return digestOf(toArrowFile(tables.find((table) => table.name === 'scorelines')).join());
  };`;

export function bundledTexts() {
  const names = readdirSync(bundledFile(''), { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(csv|yaml)$/.test(name),
  );
  return Object.fromEntries(names.map((name) => [name, readingOf().files.text(bundledFile(name))]));
}
