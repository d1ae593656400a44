import { textFlag } from './flags.js';

export const venueFlag: { venue: ReturnType<typeof textFlag> } = {
  venue: textFlag('venue', 'Where the first team plays: home, away or neutral. By default, as in the scenario'),
};
