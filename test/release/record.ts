// Saves what a release promises: `tsx test/release/record.ts BUILT_CHECKOUT NAME`. A record is made once, and never again.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { arrowDigests, commandOf, exportsOf, flagsIn, JSON_COMMANDS, keysIn, RUNS, writeSeasons } from './contract.js';

const [checkout, name] = process.argv.slice(2) as [string, string];
const record = new URL(`../fixtures/release-${name}/`, import.meta.url).pathname;
const cwd = mkdtempSync(join(tmpdir(), 'matchroll-record-'));
const matchroll = commandOf(checkout, cwd);
writeSeasons(cwd);

matchroll('init world-cup-1974 saved/cup');
matchroll('init norwich-v-arsenal-2014 saved/club');
matchroll('init --from-results 2022.csv saved/league --history 2021.csv --relegate 1');
matchroll('calibrate world-cup-1974 --out saved/fitted.csv');
writeFileSync(join(cwd, 'saved/club/charts.yaml'), matchroll('charts --template'));
const club = join(cwd, 'saved/club/norwich-v-arsenal-2014.yaml');
writeFileSync(club, readFileSync(club, 'utf8').replace(/^ {2}club-dice:\n/m, '$&    charts: charts.yaml\n'));
for (const folder of ['cup', 'club', 'league']) rmSync(join(cwd, 'saved', folder, 'scenario.schema.json'));

const WHAT_IF = 'saved/cup/world-cup-1974.yaml --set Scotland.attack=G --as-of 1974-06-18';
matchroll(`run ${WHAT_IF} --runs 2100 --out saved/what-if`);
matchroll('run saved/league/2022.yaml --runs 2100 --out saved/season');
matchroll('run saved/club/norwich-v-arsenal-2014.yaml --runs 1100 --out saved/match');
for (const shard of [1, 2]) matchroll(`run ${WHAT_IF} --runs 2100 --shard ${shard}/2 --out saved/shard-${shard}`);

const stopped = 'run saved/league/2022.yaml --runs 1e10 --workers 1 --checkpoint-seconds 0.05 --out saved/stopped';
const child = spawn(process.execPath, [join(checkout, 'dist/cli/main.js'), ...stopped.split(' ')], { cwd });
while (!existsSync(join(cwd, 'saved/stopped/checkpoint.bin'))) await sleep(10);
child.kill('SIGINT');
await once(child, 'exit');
cpSync(join(cwd, 'saved'), join(record, 'saved'), { recursive: true });

const digestsOf = (run: string) => (matchroll(`run ${run} --out digested`), arrowDigests(join(cwd, 'digested')));
const commands = [...matchroll('--help').matchAll(/^ {2}matchroll (\w+)/gm)].map(([, command]) => command!);
const contract = {
  stream: JSON.parse(readFileSync(join(cwd, 'saved/season/run.json'), 'utf8')).streamVersion,
  exports: exportsOf(checkout),
  flags: Object.fromEntries(commands.map((command) => [command, flagsIn(matchroll(`${command} --help`))])),
  keys: Object.fromEntries(JSON_COMMANDS.map((line) => [line, keysIn(JSON.parse(matchroll(`${line} --json`)))])),
  recordKeys: keysIn(JSON.parse(readFileSync(join(cwd, 'saved/what-if/run.json'), 'utf8'))),
  arrow: Object.fromEntries(RUNS.map((run) => [run, digestsOf(run)])),
  resumed: digestsOf('saved/league/2022.yaml --runs 8M'),
};
writeFileSync(join(record, 'contract.json'), `${JSON.stringify(contract, null, 1)}\n`);

mkdirSync(join(record, 'examples'));
const manual = ['README.md', 'docs/library.md'].map((page) => readFileSync(join(checkout, page), 'utf8')).join('');
[...manual.matchAll(/^```js\n(.*?)^```$/gms)].forEach(([, code], at) =>
  appendFileSync(join(record, 'examples', `${at + 1}.mjs`), code!),
);
rmSync(cwd, { recursive: true });
