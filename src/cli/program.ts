import yargs from 'yargs';
import { InputError } from '../core/errors.js';
import { packageVersion } from '../core/package-files.js';
import { type Command, print } from './command.js';
import { list } from './commands/list.js';
import { init } from './commands/init.js';
import { run } from './commands/run.js';
import { match } from './commands/match.js';
import { replay } from './commands/replay.js';
import { calibrate } from './commands/calibrate.js';
import { backtest } from './commands/backtest.js';
import { report } from './commands/report.js';
import { compare } from './commands/compare.js';
import { charts } from './commands/charts.js';
import { merge } from './commands/merge.js';
import { worker } from './commands/worker.js';
import { bench } from './commands/bench.js';

const COMMANDS: Record<string, Command> = {
  list,
  init,
  run,
  match,
  replay,
  calibrate,
  backtest,
  report,
  compare,
  charts,
  merge,
  worker,
  bench,
};

/** yargs's complaint in plainer words, with the help that shows how the command is written. */
function usageFault(message: string, first = ''): string {
  const fault = message.replace(
    /^Not enough non-option arguments: got (\d+), need at least (\d+)/,
    'this command takes $2 or more arguments, and has $1',
  );
  return `${fault}\nSee "matchroll ${Object.hasOwn(COMMANDS, first) ? `${first} ` : ''}--help".`;
}

export async function runProgram(words: string[]): Promise<void> {
  const program = yargs()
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
      throw new InputError(usageFault(message ?? error?.message ?? '', words[0]));
    });
  for (const register of Object.values(COMMANDS)) register(program);
  program.completion('completion', 'Print a completion script for bash or zsh');
  // With a callback, yargs prints nothing itself, and leaves a command's own failure to the caller.
  await program.parseAsync(words, {}, (_error, _flags, output) => {
    if (output) print(output);
  });
}
