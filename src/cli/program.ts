import yargs from 'yargs';
import { InputError } from '../core/errors.js';
import { packageVersion } from '../core/package-files.js';
import type { Command } from './command.js';
import { list } from './commands/list.js';
//
import { init } from './commands/init.js';
//
import { run } from './commands/run.js';
//
import { match } from './commands/match.js';
//
import { replay } from './commands/replay.js';
//
import { calibrate } from './commands/calibrate.js';
//
import { backtest } from './commands/backtest.js';
//
import { report } from './commands/report.js';
//
import { compare } from './commands/compare.js';
//
import { charts } from './commands/charts.js';
//
import { merge } from './commands/merge.js';
//
import { worker } from './commands/worker.js';
//
import { bench } from './commands/bench.js';

const COMMANDS: Command[] = [
  list,
  //
  init,
  //
  run,
  //
  match,
  //
  replay,
  //
  calibrate,
  //
  backtest,
  //
  report,
  //
  compare,
  //
  charts,
  //
  merge,
  //
  worker,
  //
  bench,
];

export async function runProgram(words: string[]): Promise<void> {
  const program = yargs(words)
    .scriptName('matchroll')
    .usage('$0 <command>\n\nPlays a football competition millions of times, and says how often each thing happens.')
    .locale('en')
    .version(packageVersion())
    .alias('help', 'h')
    .parserConfiguration({
      'boolean-negation': false,
      'dot-notation': false,
      'greedy-arrays': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
    })
    .wrap(Math.min(process.stdout.columns || 100, 120))
    .strict()
    .recommendCommands()
    .demandCommand(1, 'Name a command, such as "matchroll run world-cup-1974"')
    .exitProcess(false)
    .fail((message: string | null, error: Error | undefined) => {
      if (error && error.name !== 'YError') throw error;
      throw new InputError(`${(message ?? error?.message ?? '').replace(/\.$/, '')}\nSee "matchroll --help".`);
    });
  for (const register of COMMANDS) register(program);
  await program.completion('completion', 'Print a completion script for bash or zsh').parseAsync();
}
