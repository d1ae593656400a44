import { type Command, print, printJson } from '../command.js';
import { jsonFlag } from '../flags.js';

export const list: Command = (program) => {
  program.command(
    'list',
    'Name the bundled scenarios',
    (command) => command.options(jsonFlag).example('$0 list', 'Every World Cup, and the club scenarios'),
    async ({ json }) => {
      const scenarios = await (await import('../../node/scenarios/load-scenario.js')).listScenarios();
      if (json) return printJson({ scenarios });
      const { textTable } = await import('../../report/text/text-layout.js');
      const left = (title: string) => ({ title, align: 'left' }) as const;
      const rows = scenarios.map(({ name, title, teams, models }) => [name, title, teams, models.join(', ')]);
      print(textTable([left('Scenario'), left('Title'), { title: 'Teams' }, left('Models')], rows).join('\n'));
    },
  );
};
