import type { Format, Step } from './format.js';
import { NEUTRAL, SECOND_AT_HOME, type Venue } from './match-model.js';

/** A competition of a single match between teams 0 and 1. `venue` is from team 0's side. */
export function oneMatchFormat(venue: Venue, knockout: boolean): Format {
  const entrants = venue === SECOND_AT_HOME ? [1, 0] : [0, 1];
  const common = { name: 'Match', stage: 0, entrants };
  const step: Step = knockout
    ? { ...common, kind: 'tie', legs: 1, awayGoals: false, extraTime: true, winner: 2, loser: 3 }
    : {
        ...common,
        kind: 'table',
        fixtures: [[0, 1]],
        points: { win: 3, draw: 1, loss: 0 },
        adjustments: [],
        extraTime: false,
        chain: [{ by: 'points' }],
        places: [2, 3],
      };
  return {
    teams: 2,
    slots: 4,
    hosts: [],
    stages: [{ name: 'Match', kind: knockout ? 'ties' : 'tables', entrants, homeSides: venue !== NEUTRAL }],
    steps: [step],
    placings: [[2], [3]],
  };
}
