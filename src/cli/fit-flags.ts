import { dateOrderFlag, jsonFlag, repeatedFlag, textFlag } from './flags.js';

/** What shapes the club game's cards. */
export const cardFlags = {
  players: textFlag('players', "club-dice: a file of each player's club, position, appearances and goals"),
  'league-level': textFlag(
    'league-level',
    "club-dice: the starters' mean rating; 900 by default, 890 a division lower",
  ),
};

/** What `calibrate` and `backtest` share. In camel case, most are their options. */
export const fitFlags = {
  history: repeatedFlag('A file of earlier matches to learn from'),
  before: textFlag('before', 'Learn only from matches before this day'),
  'half-life': textFlag('half-life', 'Days over which a match loses half its weight in a forecast'),
  shrinkage: textFlag('shrinkage', 'Multiplies the pull toward the average; 1 by default'),
  ...dateOrderFlag,
  force: { type: 'boolean', describe: 'Replace a file that this command did not write' },
  ...jsonFlag,
} as const;
