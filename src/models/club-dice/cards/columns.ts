import type { SheetColumn } from '../../../input/sheet/layout.js';

/** The aliases are the headings of the printed cards. A blank away figure repeats the home one. */
export const CARD_COLUMNS: readonly SheetColumn[] = [
  { name: 'player', aliases: ['name'], type: 'text' },
  { name: 'position', aliases: ['PP'], type: 'text' },
  { name: 'second_position', aliases: ['SP'], type: 'text', optional: true },
  { name: 'starts', aliases: ['GS'], type: 'integer', optional: true },
  { name: 'sub_appearances', aliases: ['SB'], type: 'integer', optional: true },
  { name: 'goals', aliases: ['G'], type: 'integer', optional: true },
  { name: 'penalties', aliases: ['PK'], type: 'integer', optional: true },
  { name: 'home_rating', aliases: ['home R', 'R', 'rating'], type: 'integer' },
  { name: 'away_rating', aliases: ['away R'], type: 'integer', optional: true },
  { name: 'home_shot', aliases: ['SHOT'], type: 'integer', optional: true },
  { name: 'away_shot', type: 'integer', optional: true },
  { name: 'inferred', type: 'text', optional: true },
];

export const CARD_LIMITS = { squad: 100, count: 999, rating: 9999, shot: 20 } as const;
