import { isMapping } from '../../../core/mapping.js';
import { type Chart, DICE, type DiceName, type Entry, type Marked, type Scale } from './chart.js';
import type { Passage } from './passage.js';

/** Reads one result, or calls `refuse` with what would have done. */
export type ResultReader<Result> = (text: string, refuse: (expected: string) => never) => Result;

interface Written {
  rolls: string;
  text: string;
  passage: Passage;
}

const MARK = / ?\[(surviving|designed)\]$/i;
const ROLLS = /^(\d+)(?: ?- ?(\d+)|(\+))?$/;

function marked<Result>({ rolls, text, passage }: Written, read: ResultReader<Result>): Marked<Result> {
  const refuse = (expected: string): never =>
    passage.fail(`has "${text}"${rolls ? ` for ${rolls}` : ''}. Give ${expected}.`);
  return {
    result: read(text.replace(MARK, ''), refuse),
    surviving: MARK.exec(text)?.[1]!.toLowerCase() === 'surviving',
  };
}

/** A result that needs no roll. */
export function readMarked<Result>(passage: Passage, read: ResultReader<Result>): Marked<Result> {
  return marked({ rolls: '', text: passage.text(), passage }, read);
}

/** A chart is one line, "d20, 1-3 woodwork, 4-20 near miss", or a mapping from rolls to results, with `dice`. */
function written(passage: Passage): { dice?: string; lines: Written[] } {
  if (isMapping(passage.value)) {
    const keys = Object.keys(passage.value).filter((key) => key.toLowerCase() !== 'dice');
    return {
      dice: passage.has('dice') ? passage.at('dice').text() : undefined,
      lines: keys.map((rolls) => ({ rolls: rolls.replace('–', '-'), text: passage.at(rolls).text(), passage })),
    };
  }
  const parts = passage
    .text()
    .split(/ ?[,;] ?/)
    .filter(Boolean);
  const dice = /^\d*d\d+$/i.test(parts[0] ?? '') ? parts.shift() : undefined;
  const lines = parts.map((part) => {
    const [, rolls = part, text = ''] = /^(\d+(?: ?- ?\d+|\+)?) (.*)$/.exec(part) ?? [];
    return { rolls, text, passage };
  });
  return { dice, lines };
}

/** The keys that a chart must cover. `most` is the highest that it may name. */
interface Range {
  what: string;
  from: number;
  to: number;
  most: number;
}

function entriesOf<Result>(
  whole: Passage,
  lines: Written[],
  range: Range,
  read: ResultReader<Result>,
): Entry<Result>[] {
  const { what, most } = range;
  const entries = lines.map((line) => {
    const parts = ROLLS.exec(line.rolls) ?? whole.fail(`has "${line.rolls}". Start each entry with 7, 1-10 or 90+.`);
    const [from, to] = [parts[1]!, parts[2] ?? parts[1]!].map((roll) => (roll === '00' ? 100 : Number(roll)));
    if (from! < range.from || to! > most || to! < from!) {
      whole.fail(`has an entry for ${line.rolls}, but a ${what} runs from ${range.from} to ${most}.`);
    }
    return { from: from!, to: parts[3] ? Math.max(from!, range.to) : to!, ...marked(line, read) };
  });
  entries.sort((a, b) => a.from - b.from);
  let next = range.from;
  for (const { from, to } of entries) {
    if (from < next) whole.fail(`has two entries for a ${what} of ${from}. Remove one.`);
    if (from > next) break;
    next = to + 1;
  }
  const complete = next > range.to && next > entries.at(-1)!.to;
  return complete ? entries : whole.fail(`has no entry for a ${what} of ${next}. Add one.`);
}

export function readChart<Result>(passage: Passage, usual: DiceName, read: ResultReader<Result>): Chart<Result> {
  const { dice: given = usual, lines } = written(passage);
  const names = Object.keys(DICE) as DiceName[];
  const dice = names.find((name) => name === given.toLowerCase().replace(/^1d/, 'd'));
  if (!dice) return passage.fail(`is read by "${given}". Give one of ${names.join(', ')}.`);
  const { count, sides } = DICE[dice];
  const range = { what: `${dice} roll`, from: count, to: count * sides, most: count * sides };
  return { dice, entries: entriesOf(passage, lines, range, read) };
}

export function readScale<Result>(passage: Passage, range: Range, read: ResultReader<Result>): Scale<Result> {
  const { dice, lines } = written(passage);
  if (dice) passage.fail(`is read by the ${range.what}, not by dice. Remove "${dice}".`);
  return { entries: entriesOf(passage, lines, range, read) };
}
