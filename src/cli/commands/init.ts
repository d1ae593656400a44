import { type Command, print, printJson } from '../command.js';
import { jsonFlag, scenarioArgument } from '../flags.js';

export const init: Command = (program) => {
  program.command(
    'init <scenario> [folder]',
    'Copy a bundled scenario and its sheets, to edit',
    (command) =>
      command
        .positional('scenario', scenarioArgument)
        .positional('folder', { type: 'string', describe: "Where to write; by default, the scenario's name" })
        .options(jsonFlag)
        .example('$0 init world-cup-1974 mine', 'Copy 1974 into the folder "mine"'),
    async ({ scenario, folder, json }) => {
      const made = (await import('../../library/init-scenario.js')).initScenario(scenario, { folder });
      if (json) return printJson(made);
      const { shellWords } = await import('../../report/run-words.js');
      const { printable } = await import('../../core/printable.js');
      const lines = [
        ...made.files.map((file) => `Wrote ${file}`),
        `Next: matchroll run ${shellWords([made.scenario])}`,
      ];
      print(lines.map(printable).join('\n'));
    },
  );
};
