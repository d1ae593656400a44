import { flagOf, type OptionName } from '../core/options.js';
import { MODELS } from '../models/registry.js';
import { dateOrderFlag, encodingFlag, jsonFlag, repeatedFlag, textFlag, type TextFlag } from './flags.js';

/** The options that only one model's fitter takes. */
export const modelFitFlags = Object.fromEntries(
  MODELS.flatMap(({ name, fitOptions = {} }) =>
    Object.entries(fitOptions).map(([option, help]) => {
      const flag = flagOf(option as OptionName).slice(2);
      return [flag, textFlag(flag, `${name}: ${help}`)];
    }),
  ),
) as Record<'players' | 'league-level', TextFlag<string>>;

/** What `calibrate` and `backtest` share. In camel case, most are their options. */
export const fitFlags = {
  history: repeatedFlag('A file of earlier matches to learn from'),
  before: textFlag('before', 'Learn only from matches before this day'),
  'half-life': textFlag('half-life', 'Days over which a match loses half its weight in a forecast'),
  shrinkage: textFlag('shrinkage', 'Multiplies the pull toward the average; 1 by default'),
  ...dateOrderFlag,
  ...encodingFlag,
  force: { type: 'boolean', describe: 'Replace a file that this command did not write' },
  ...jsonFlag,
} as const;
