import type { MatchModel } from '../competition/match-model.js';
import { poisson } from '../models/poisson/model.js';
import type { PoissonRatings } from '../models/poisson/odds.js';
import { LETTERS } from '../models/world-cup-dice/charts.js';
import { worldCupDice } from '../models/world-cup-dice/model.js';
import type { DiceRatings } from '../models/world-cup-dice/ratings.js';
import type { TeamRatings } from './calibration.js';
import { fitLetters } from './dice-letters.js';
import { killerInstincts, traditionMatches, traditions } from './dice-record.js';
import { weigh } from './evidence.js';
import type { Field } from './field.js';
import { fitPoissonRatings } from './poisson-ratings.js';
import type { Match } from './record.js';
import type { DiceSettings, Settings } from './settings.js';

export const FITTED_MODELS = ['world-cup-dice', 'poisson'] as const;
export type FittedModel = (typeof FITTED_MODELS)[number];

/** All that decides a sheet besides the matches. */
export interface Method {
  model: FittedModel;
  source: 'hindsight' | 'forecast';
  settings: Settings;
  dice: DiceSettings;
}

/** A sheet as people read it, and as it plays. */
export interface Sheet {
  rows: TeamRatings[];
  shared: Record<string, number>;
  model: MatchModel;
}

/** A forecast's Killer Instinct looks back this many days, three World Cups, and needs a margin of two ties. */
const NERVE_DAYS = 4383;

export function poissonSheet(ratings: PoissonRatings): Sheet {
  const { attack, defence, base, home, rho } = ratings;
  const rows = attack.map((_, team) => ({ attack: attack[team]!, defence: defence[team]! }));
  return { rows, shared: { base, home, rho }, model: poisson.bind(ratings, []) };
}

export function diceSheet(ratings: DiceRatings): Sheet {
  const rows = ratings.map(({ attack, defence, killerInstinct, thirdDie, tradition }) => ({
    attack: LETTERS[attack]!,
    defence: LETTERS[defence]!,
    killer_instinct: killerInstinct,
    third_die: thirdDie,
    tradition,
  }));
  return { rows, shared: {}, model: worldCupDice.bind(ratings, []) };
}

/**
 * Rates the field from `matches` alone, which are in their record's order and number at most `teams` teams.
 * `earlier` editions count toward Tradition and nothing else.
 */
export function fitSheet(
  teams: number,
  matches: readonly Match[],
  field: Field,
  { model, source, settings, dice }: Method,
  earlier: readonly Match[] = [],
): Sheet {
  const evidence = weigh(teams, matches, settings);
  const smooth = fitPoissonRatings(evidence, field, settings);
  if (model === 'poisson') return poissonSheet(smooth);

  const { attack, defence, thirdDie } = fitLetters(evidence, field, smooth, dice);
  const recent = matches.filter(({ day }) => matches.at(-1)!.day - day <= NERVE_DAYS);
  const nerve =
    source === 'forecast' ? killerInstincts(recent, field.teams, 2) : killerInstincts(matches, field.teams, 1);
  const tradition = traditions([...earlier, ...traditionMatches(matches)], field.teams);
  return diceSheet(
    field.teams.map((_, row) => ({
      attack: attack[row]!,
      defence: defence[row]!,
      killerInstinct: nerve[row]!,
      thirdDie: thirdDie[row]!,
      tradition: tradition[row]!,
      table: field.table,
    })),
  );
}
