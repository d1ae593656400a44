import type { PrintedTable } from '../../models/model.js';
import { type Command, print, printJson, warn } from '../command.js';
import { encodingFlag, jsonFlag, ratingsFlags, repeatedFlag, scenarioArgument, textFlag } from '../flags.js';

export const charts: Command = (program) => {
  program.command(
    'charts [scenario] [clubs..]',
    "Print a game's charts and cards, for play at a table",
    (command) =>
      command
        .positional('scenario', { ...scenarioArgument, demandOption: false })
        .positional('clubs', {
          type: 'string',
          array: true,
          describe: "Whose cards to print; by default, every club's",
        })
        .options({
          formation: repeatedFlag('Print the shooter charts of this formation only'),
          file: textFlag('file', 'A chart file of your own, to check and print'),
          template: { type: 'boolean', describe: 'Print the bundled chart file, to save and edit' },
          teams: ratingsFlags.teams,
          set: ratingsFlags.set,
          ...encodingFlag,
          ...jsonFlag,
        })
        .conflicts('template', ['scenario', 'formation', 'file', 'teams', 'set', 'json'])
        .example('$0 charts premier-league-2013-14 Norwich Arsenal', "The charts, and two clubs' cards")
        .example('$0 charts --template > my-charts.yaml', 'A file in which to type other charts'),
    async ({ scenario, clubs, formation, file, template, teams, set, encoding, json }) => {
      const { chartTemplate, clubCharts } = await import('../../node/charts.js');
      if (template) return print(chartTemplate());
      const book = await clubCharts(scenario, { clubs, formations: formation, file, teams, set, encoding, warn });
      if (json) return printJson(book);
      const { printable } = await import('../../core/printable.js');
      const { textTable } = await import('../../report/text/text-layout.js');
      const lines = ({ title, columns, rows }: PrintedTable): string[] => {
        const isFigure = (at: number): boolean => rows.every((row) => /^[+-]?\d+$/.test(row[at]!));
        const heads = columns.map((name, at) => ({ title: name, align: isFigure(at) ? 'right' : 'left' }) as const);
        return ['', printable(title), ...textTable(heads, rows).map((line) => `  ${line}`)];
      };
      print([...book.notes, ...[...book.charts, ...book.cards].flatMap(lines)].join('\n'));
    },
  );
};
