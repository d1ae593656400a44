import { InputError } from '../../core/errors.js';
import { type Command, print, printJson, warn } from '../command.js';
import { EVENT_MODELS, jsonFlag, ratingsFlags, resultsFlags, scenarioArgument, textFlag, venueFlag } from '../flags.js';

const teamArgument = {
  type: 'string',
  describe: 'For one match: a team of the scenario, or of another, as world-cup-1970:Brazil',
} as const;

export const replay: Command = (program) => {
  program.command(
    'replay <scenario> [first] [second]',
    'Tell one competition, or one match, roll by roll',
    (command) =>
      command
        .positional('scenario', scenarioArgument)
        .positional('first', teamArgument)
        .positional('second', teamArgument)
        .options({
          seed: textFlag('seed', 'Any unsigned 64-bit integer; by default a fresh one, which is printed'),
          'until-winner': textFlag('until-winner', 'Try seed after seed, and tell the first run that this team wins'),
          tries: textFlag('tries', 'Give that search up after this many runs, and never load the dice'),
          rolls: { type: 'boolean', describe: `Under ${EVENT_MODELS}, show every roll; other models always do` },
          knockout: { type: 'boolean', describe: 'Play one match to a winner, with extra time and a shoot-out' },
          ...venueFlag,
          ...ratingsFlags,
          ...resultsFlags,
          ...jsonFlag,
        })
        .example('$0 replay world-cup-1974 --until-winner Scotland', 'A World Cup that Scotland win')
        .example('$0 replay premier-league-2013-14 Norwich Arsenal', 'One match, minute by minute'),
    async (flags) => {
      const { first, second, asOf, results, knockout, venue } = flags;
      if (first !== undefined && second === undefined) {
        throw new InputError(`"${first}" has no opponent. Name two teams for one match, or none for the competition.`);
      }
      if (first === undefined && (knockout || venue !== undefined)) {
        throw new InputError(`--${knockout ? 'knockout' : 'venue'} is for one match. Name two teams, or leave it out.`);
      }
      if (first !== undefined && (asOf ?? results) !== undefined) {
        throw new InputError(`--${asOf ? 'as-of' : 'results'} fixes a competition, not one match. Leave it out.`);
      }
      const { loadScenario } = await import('../../node/scenarios/load-scenario.js');
      const library = await import('../../node/replay.js');
      const scenario = await loadScenario(flags.scenario, { ...flags, warn });
      const options = { seed: flags.seed, untilWinner: flags.untilWinner, tries: flags.tries, rolls: flags.rolls };
      const told = await (first === undefined || second === undefined
        ? library.replay(scenario, options)
        : library.replayMatch(scenario, first, second, { ...options, knockout, venue, warn }));
      if (flags.json) printJson(told);
      else print((await import('../../report/text/replay-text.js')).replayText(told));
    },
  );
};
