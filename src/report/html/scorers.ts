import type { PlayerFigures } from '../../format/match-model.js';
import type { RunResult } from '../../results/run-result.js';
import { share } from '../figures.js';
import { perMatchFigures, scorersCaveat } from '../run-words.js';
import { type Content, html, type Markup } from './markup.js';
import { section, tiles, titled } from './page.js';
import { barList, plainTable } from './tables.js';

/** The `shown` players who score most. `named` gives a row's heading. */
export function playerTable(
  players: readonly PlayerFigures[],
  shown: number,
  named: (one: PlayerFigures) => Content,
): Markup {
  const best = players.toSorted((a, b) => b.goals - a.goals).slice(0, shown);
  return plainTable(
    ['Player', 'Goals', 'Assists', 'Yellows', 'Reds', 'Top scorer'],
    best.map((one) => [
      named(one),
      ...[one.goals, one.assists, one.yellows, one.reds].map((mean) => mean.toFixed(2)),
      share(one.topScorer),
    ]),
  );
}

export function scorers({ summary }: RunResult): Content {
  const { players = [] } = summary;
  if (players.length === 0) return undefined;
  const named = ({ player, team }: PlayerFigures): Markup => html`${player} <small>${team}</small>`;
  const likeliest = players
    .toSorted((a, b) => b.topScorer - a.topScorer)
    .filter((one, rank) => rank < 8 && one.topScorer > 0);
  const odds = likeliest.map((one) => ({ name: named(one), chance: one.topScorer }));
  return section(
    'scorers',
    'Scorers',
    `${scorersCaveat(summary) ?? ''} The chance of being top scorer, where joint top scorers share a run equally.`.trim(),
    barList(odds, odds[0]?.chance),
    titled('Means for a run', playerTable(players, 15, named)),
  );
}

export function averageMatch({ summary }: RunResult): Content {
  const figures = perMatchFigures(summary);
  return figures.length > 0 && section('per-match', 'The average match', 'Both sides together.', tiles(figures));
}
