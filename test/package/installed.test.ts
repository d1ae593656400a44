import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { VERSION } from '#built/embedded';
import { packageFile } from '../../src/node/package-files.js';
import { codeBlocks, commandLines, install, succeed } from './consumer.js';

const CHECKOUT = packageFile('');
const outside = mkdtempSync(join(tmpdir(), 'matchroll-package-'));
afterAll(() => rmSync(outside, { recursive: true, force: true }));

function run1974(project: string) {
  const printed = succeed(project, 'npx', 'matchroll', 'run', 'world-cup-1974');
  const record = JSON.parse(readFileSync(join(project, 'output/world-cup-1974/run.json'), 'utf8'));
  return { printed, runs: record.runs };
}

/** The README quotes the top of this table, so it must print just that. */
const QUOTED = codeBlocks('README.md', 'text')[0].replace(/\.\.\.\s*$/, '');
const TEN_MILLION_CUPS = { printed: expect.stringContaining(QUOTED), runs: 10_000_000 };

describe('from npm pack', () => {
  const project = join(outside, 'packed');
  beforeAll(() => {
    succeed(CHECKOUT, 'npm', 'pack', '--pack-destination', outside);
    install(project, join(outside, `matchroll-${VERSION}.tgz`));
  }, 900_000);

  test('it runs the 1974 World Cup', () => {
    expect(run1974(project)).toEqual(TEN_MILLION_CUPS);
  });

  test('it holds the build, the scenarios and the manual, and nothing else', () => {
    const installed = join(project, 'node_modules/matchroll');
    const entries = readdirSync(installed).filter((name) => name !== 'node_modules');
    expect(entries.sort()).toEqual(['LICENSE', 'README.md', 'dist', 'docs', 'package.json', 'scenarios']);
    expect(readdirSync(join(installed, 'scenarios'))).not.toContain('scripts');
  });

  describe.each(['README.md', 'docs/models.md'])('%s', (page) => {
    const lines = commandLines(page);

    test('has commands to run', () => {
      expect(lines).not.toEqual([]);
    });

    test.each(lines)('%s', (line) => {
      expect(() => succeed(project, 'sh', '-c', line)).not.toThrow();
    });
  });

  describe('the library examples', () => {
    const examples = ['README.md', 'docs/library.md'].flatMap((page) =>
      codeBlocks(page, 'js').map((code, at) => ({ file: `${page.replace(/\W/g, '-')}-${at + 1}.js`, code })),
    );
    beforeAll(() => examples.forEach(({ file, code }) => writeFileSync(join(project, file), code)));

    test.each(examples)('$file prints its answer and ends', ({ file }) => {
      const printed = succeed(project, process.execPath, file);
      expect(printed).toMatch(/\w/);
      expect(printed).not.toMatch(/NaN|^undefined/m);
    });

    test('they compile under strict types, which refuse misuse', () => {
      writeFileSync(
        join(project, 'misuse.ts'),
        `import { loadScenario, type RunSummary, simulate } from 'matchroll';
        const simulation = await simulate(await loadScenario('world-cup-1974'));
        export const summary: RunSummary = simulation.summary;
        // @ts-expect-error a scenario must be loaded first
        await simulate('world-cup-1974');
        // @ts-expect-error a seed is text
        export const seed: number = summary.seed;
        // @ts-expect-error the Arrow tables are typed
        (await simulation.arrow()).teams.numberOfRows;`,
      );
      const compilerOptions = {
        strict: true,
        checkJs: true,
        allowJs: true,
        noEmit: true,
        module: 'nodenext',
        target: 'es2022',
      };
      const files = ['misuse.ts', ...examples.map(({ file }) => file)];
      writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
      expect(examples.length).toBeGreaterThan(1);
      expect(succeed(project, packageFile('node_modules/.bin/tsc'))).toBe('');
    });
  });
});

test('from a git URL, the last commit builds itself and runs the 1974 World Cup', { timeout: 900_000 }, () => {
  const project = join(outside, 'cloned');
  const commit = succeed(CHECKOUT, 'git', 'rev-parse', 'HEAD').trim();
  install(project, `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}#${commit}`);
  expect(run1974(project)).toEqual(TEN_MILLION_CUPS);
});
