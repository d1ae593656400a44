// The numbers that the rules fix, whatever the charts. The kernel compiles this file too.

export const BENCH = 7;
/** Unless a scenario allows another number. */
export const USUAL_SUBSTITUTIONS = 3;
/** Off the total for each man short. His own rating stays in it. */
export const MAN_SHORT = 50;
/** A side this small loses nobody else, so no match is abandoned. */
export const FEWEST_PLAYERS = 7;
/** Each injury that forces a player off adds a minute to its period, up to this many. */
export const MOST_ADDED_MINUTES = 5;
export const LOWEST_SUM = 1;
export const HIGHEST_SUM = 17;
export const SHOOT_OUT_KICKS = 5;

export const BUNDLED_CHARTS = 'charts/club-dice.yaml';
