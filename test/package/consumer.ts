import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packageFile } from '../../src/node/package-files.js';

/** Without the checkout's own commands and npm settings, and with npx forbidden to fetch a missing package. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local)|^(NODE_PATH|COLUMNS)$/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
  npm_config_yes: 'false',
};

/** Returns what a program printed, and throws all of it if the program fails. */
export function succeed(cwd: string, program: string, ...words: string[]) {
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    cwd,
    env: ENVIRONMENT,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 600_000,
  });
  if (status !== 0)
    throw new Error(`${[program, ...words].join(' ')} failed: ${error?.message ?? ''}\n${stdout}\n${stderr}`);
  return stdout;
}

/** Makes `folder` an empty project, and installs the package from `source`. */
export function install(folder: string, source: string) {
  mkdirSync(folder);
  writeFileSync(`${folder}/package.json`, JSON.stringify({ name: 'consumer', private: true, type: 'module' }));
  succeed(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
}

/** The fenced blocks of one language on a page. */
export function codeBlocks(page: string, language: string) {
  const blocks = readFileSync(packageFile(page), 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter(([, name]) => name === language).map(([, , code]) => code!);
}

/** The lines of a page's shell blocks that start `npx matchroll`. Other lines need what a test does not have. */
export function commandLines(page: string) {
  const lines = codeBlocks(page, 'sh').flatMap((block) => block.replaceAll('\\\n', '').split('\n'));
  return lines.filter((line) => line.startsWith('npx matchroll'));
}
