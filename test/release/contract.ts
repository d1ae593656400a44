// What a release has promised, read off any build. `record.ts` saves it for a release, and the tests hold this build to that.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a checkout's command in `cwd`, and returns what it printed. */
export function commandOf(checkout: string, cwd: string) {
  return (line: string) => {
    const words = [join(checkout, 'dist/cli/main.js'), ...line.split(' ')];
    const { status, stdout, stderr } = spawnSync(process.execPath, words, {
      cwd,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    if (status !== 0) throw new Error(`matchroll ${line} failed: ${stderr}`);
    return stdout;
  };
}

/** Values and types alike. */
export function exportsOf(checkout: string) {
  const lists = readFileSync(join(checkout, 'dist/index.d.ts'), 'utf8').matchAll(/^export (?:type )?\{(.*?)\}/gms);
  return [...lists].flatMap(([, list]) => list!.match(/\w+(?=\s*(,|$))/g) ?? []).sort();
}

export function flagsIn(help: string) {
  return [...help.matchAll(/^ +(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag!).sort();
}

/** Every path to a value, with its type, as `teams[].win: number`. */
export function keysIn(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => keysIn(item, `${path}[]`)))].sort();
  if (value === null || typeof value !== 'object') return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => keysIn(field, path ? `${path}.${key}` : key));
}

export function arrowDigests(folder: string) {
  const digest = (name: string) => createHash('sha256').update(readFileSync(join(folder, name)));
  const names = readdirSync(folder).filter((name) => name.endsWith('.arrow'));
  return Object.fromEntries(names.map((name) => [name, digest(name).digest('hex').slice(0, 16)]));
}

/** Two invented seasons of six clubs, with odds. The second lacks its last third. */
export function writeSeasons(folder: string) {
  const clubs = ['Ashby', 'Brook', 'Carlow', 'Dunmore', 'Elgin', 'Frome'];
  const pairs = clubs.flatMap((_, a) => clubs.flatMap((_, b) => (a === b ? [] : [[a, b] as const])));
  for (const [year, played] of [
    [2021, 30],
    [2022, 20],
  ] as const) {
    const rows = Array.from({ length: played }, (_, at) => {
      const [a, b] = pairs[(at * 7) % 30]!;
      const date = new Date(Date.UTC(year, 7, 1 + 7 * at)).toISOString().slice(0, 10);
      return `X1,${date},${clubs[a]},${clubs[b]},${(at + year + b) % 4},${(at + a) % 3},2.1,3.3,3.6`;
    });
    const header = 'Div,Date,HomeTeam,AwayTeam,FTHG,FTAG,B365H,B365D,B365A';
    writeFileSync(join(folder, `${year}.csv`), [header, ...rows, ''].join('\n'));
  }
}

/** Each is run with `--json`, in this order, in a folder that `writeSeasons` has filled. */
export const JSON_COMMANDS = [
  'list',
  'init world-cup-1974 copy',
  'init --from-results 2022.csv league --history 2021.csv --relegate 1',
  'run league/2022.yaml --runs 2k --out a',
  'run league/2022.yaml --runs 2k --set Ashby.attack=0.5 --out b',
  'compare a b',
  'report a',
  'run world-cup-1974 --as-of 1974-06-23 --runs 2k --shard 1/2 --out s1',
  'run world-cup-1974 --as-of 1974-06-23 --runs 2k --shard 2/2 --out s2',
  'merge s1 s2 --out merged',
  'run norwich-v-arsenal-2014 --runs 1k --out c',
  'match world-cup-1974 Italy world-cup-1970:Brazil --knockout',
  'match norwich-v-arsenal-2014 Norwich Arsenal --runs 1k',
  'replay world-cup-1986 --seed 3 --until-winner Brazil',
  'replay norwich-v-arsenal-2014 Norwich Arsenal --seed 1 --knockout',
  'calibrate world-cup-1930',
  'calibrate league/2022.yaml --history 2021.csv --before 2022-10-01',
  'calibrate 2021.csv --model club-dice',
  'backtest --history 2021.csv --history 2022.csv --from 2022-08-01',
  'charts norwich-v-arsenal-2014',
  'bench --workers 1 --seconds 0.01',
];

/** Runs whose Arrow bytes are held. Those under `saved/` play the scenarios, sheets and charts that the release wrote. */
export const RUNS = [
  'world-cup-1974 --runs 5k',
  'world-cup-1954 --runs 3k --seed 18446744073709551615',
  'world-cup-1982 --model poisson --runs 3k',
  'world-cup-2022 --model poisson --as-of 2022-12-02 --runs 3k',
  'world-cup-2026 --runs 2k',
  'world-cup-2026 --model poisson --runs 2k',
  'saved/cup/world-cup-1974.yaml --runs 2k --teams saved/fitted.csv',
  'saved/league/2022.yaml --runs 3k',
  'saved/club/norwich-v-arsenal-2014.yaml --runs 2k',
  'saved/what-if --set Haiti.attack=F',
];
