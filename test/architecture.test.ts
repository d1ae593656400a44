import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../src/node/package-files.js';
import { browserBundle, PORTABLE, SOURCES } from './support/portable.js';

const textOf = (file: string) => readFileSync(packageFile(`src/${file}`), 'utf8');
const holding = (pattern: RegExp, files = SOURCES) => files.filter((file) => pattern.test(textOf(file)));

test('every portable module bundles for a browser, and one that needs Node does not', async () => {
  const importing = (files: string[]) => files.map((file, at) => `export * as part${at} from './${file}';`).join('\n');
  expect(await browserBundle(importing(PORTABLE))).toContain('createEngine');
  await expect(browserBundle(importing(['node/disk.ts']))).rejects.toThrow('node:fs');
});

test('no flag is spelt outside cli', () => {
  // Those of the style sheets are custom properties, and the pool's is Node's own.
  const flag = /(?<![\w-]|var\(|style="|Property\('|startsWith\(')--[a-z]/;
  expect(holding(flag).filter((file) => !/^cli|style\.ts$/.test(file))).toEqual([]);
  expect(holding(flag)).toContain('cli/commands/run.ts');
});

test.each(['world-cup-dice', 'poisson', 'club-dice'])('%s is named only in its folder and the list', (model) => {
  const elsewhere = SOURCES.filter((file) => !file.startsWith(`models/${model}/`));
  expect(holding(new RegExp(model), elsewhere)).toEqual(['models/registry.ts']);
});

test('a type has one meaning in the whole tree', () => {
  const declared = SOURCES.flatMap((file) => [
    ...textOf(file).matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm),
  ]);
  const names = declared.map(([, name]) => name);
  expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual([]);
});

test('no table is fed by a function that rounds differently from one JavaScript engine to the next', () => {
  expect(holding(/Math\.(exp|log|pow|sin|cos|tan|cbrt|hypot)\w*\(/, PORTABLE)).toEqual([]);
});
