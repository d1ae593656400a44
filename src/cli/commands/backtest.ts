import { printable } from '../../core/printable.js';
import { modelNames, USUAL_MODEL } from '../../models/registry.js';
import { type Command, print, printJson, terminalWidth, warn } from '../command.js';
import { fitFlags, textFlag } from '../flags.js';

export const backtest: Command = (program) => {
  program.command(
    'backtest [scenario..]',
    'Score forecasts that were made from earlier matches only',
    (command) =>
      command
        .positional('scenario', {
          type: 'string',
          array: true,
          describe: 'Scenarios with real results; with none, the history itself is tested',
        })
        .options({
          model: textFlag(
            'model',
            `${modelNames()}; by default the first scenario's if it is quick to fit, or else ${USUAL_MODEL}`,
          ),
          from: textFlag('from', 'The first day to score; without a scenario, give this or --season'),
          to: textFlag('to', 'The last day to score'),
          ...fitFlags,
          out: textFlag('out', "The folder for each match's forecast; by default under output/"),
          csv: { type: 'boolean', describe: 'Write the tables as CSV too' },
          report: { type: 'boolean', describe: 'Write report.html too' },
        })
        .example('$0 backtest world-cup-2018 world-cup-2022 --history results.csv', 'Forecast two World Cups')
        .example('$0 backtest --history 1213.csv --history 1314.csv --from 2013-08-01', "Forecast a league's season"),
    async (flags) => {
      const { scenario = [], csv, force, json } = flags;
      const { backtestFolder, checkBacktestFolder, writeBacktest } = await import('../../node/fit/fitted-files.js');
      const reports = flags.report ? await import('../../node/reports.js') : undefined;
      if (flags.out !== undefined) checkBacktestFolder(flags.out);

      const result = await (await import('../../node/fit/backtest.js')).backtest(scenario, { ...flags, warn });
      const folder = flags.out ?? backtestFolder(result.summary);
      reports?.checkReportFile(reports.reportFileIn(folder));
      const written = await writeBacktest(result, folder, { csv, force });
      if (reports) {
        written.push(reports.reportFileIn(folder));
        await reports.writeBacktestReport(result.summary, written.at(-1)!);
      }
      if (json) return printJson(result.summary);

      const { backtestText } = await import('../../report/text/backtest-text.js');
      print(
        [backtestText(result.summary, terminalWidth()), '', ...written.map((file) => printable(`Wrote ${file}`))].join(
          '\n',
        ),
      );
    },
  );
};
