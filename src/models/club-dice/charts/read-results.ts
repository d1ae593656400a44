import { type ResultReader, wholeNumber } from '../../shared/charts/read-entries.js';
import type { Formation } from '../formations.js';
import type { Action, ChartColumn, ClockAdvance, ScoreState } from './charts.js';

const LONGEST_ADVANCE = 30;
const MOST_VALUE = 30;

/** The rule book's own words for some results. */
const SYNONYMS = new Map([
  ['ot', 'on target'],
  ['shot on goal', 'on target'],
  ['booking?', 'booking'],
  ['corner kick', 'corner'],
  ['own-goal', 'own goal'],
  ['cleared', 'nothing'],
  ['no action', 'nothing'],
]);

const SHOT_TYPES = new Map<string, ChartColumn>([
  ['fk header', 'freeKick'],
  ['fk shot', 'freeKick'],
  ['direct free kick', 'directFreeKick'],
  ['cross header', 'cross'],
  ['cross volley', 'cross'],
  ['outside shot', 'outside'],
  ['inside shot', 'inside'],
  ['penalty kick', 'penalty'],
]);

function plainly(text: string): string {
  return SYNONYMS.get(text.toLowerCase()) ?? text.toLowerCase();
}

export function oneOf<const Word extends string>(words: readonly Word[]): ResultReader<Word> {
  return (text, refuse) => words.find((word) => word === plainly(text)) ?? refuse(`one of: ${words.join(', ')}`);
}

export const minutes = wholeNumber(1, LONGEST_ADVANCE, ', so that the clock cannot stall');
export const shotValue = wholeNumber(-MOST_VALUE, MOST_VALUE);

export const clockAdvance: ResultReader<ClockAdvance> = (text, refuse) =>
  text === '***' ? text : minutes(text, (expected) => refuse(`'***' or ${expected}`));

/** "1-10, -1, -1" is POSS, HOME ADJ and AWAY ADJ. */
export const standing: ResultReader<ScoreState> = (text, refuse) => {
  const parts = /^1(?: ?- ?(\d+))?[, ]+(\S+?)[, ]+(\S+)$/.exec(text);
  const wrong = (): never => refuse('POSS from 1-1 to 1-19, then HOME ADJ and AWAY ADJ from -20 to 20: "1-10, -1, -1"');
  if (!parts) return wrong();
  const adj = wholeNumber(-20, 20);
  return {
    poss: wholeNumber(1, 19)(parts[1] ?? '1', wrong),
    homeAdj: adj(parts[2]!, wrong),
    awayAdj: adj(parts[3]!, wrong),
  };
};

function actions(
  kinds: Exclude<Action['kind'], 'shot'>[],
  columnOf: (name: string) => ChartColumn | undefined,
  expected: string,
): ResultReader<Action> {
  return (text, refuse) => {
    const kind = kinds.find((word) => word === plainly(text));
    if (kind) return { kind };
    const [, written = '', value = '', note = ''] = /^(.+?) ?\((.+?)\) ?(.*)$/.exec(text) ?? [];
    const column = written ? columnOf(written.toLowerCase()) : undefined;
    if (!column) return refuse(expected);
    const name = written.toLowerCase().replace(/^fk /, 'FK ');
    return { kind: 'shot', column, value: shotValue(value, refuse), name, note };
  };
}

export const action = actions(
  ['nothing', 'injury', 'booking', 'corner'],
  (name) => SHOT_TYPES.get(name),
  `nothing, injury, booking?, corner, or a shot with its value, as "inside shot (6)"; the shots are ${[...SHOT_TYPES.keys()].join(', ')}`,
);

/** Every shot from a corner uses the CORNER column, whatever it is called. */
export const cornerAction = actions(
  ['nothing', 'corner'],
  (name) => (name === 'penalty kick' ? 'penalty' : 'corner'),
  'cleared, corner, or a shot with its value, as "header (6)"',
);

export function shirtIn({ name, slots }: Formation, first = 0): ResultReader<number> {
  return (text, refuse) => {
    const shirt = slots.findIndex((slot) => slot === text.toUpperCase());
    return shirt >= first ? shirt : refuse(`a slot of ${name}: ${slots.slice(first).join(', ')}`);
  };
}

export function passerIn(formation: Formation): ResultReader<number | null> {
  return (text, refuse) =>
    text.toLowerCase() === 'none' ? null : shirtIn(formation)(text, (expected) => refuse(`none, or ${expected}`));
}
