import { isMapping } from '../../../core/mapping.js';
import type { ChartPart } from './chart-part.js';
import { type Chart, type ChartEntry, DICE, type DiceName, type Marked, type Scale } from './chart.js';

/** Reads one result, or calls `refuse` with what would have done. */
export type ResultReader<Result> = (text: string, refuse: (expected: string) => never) => Result;

interface Written {
  rolls: string;
  text: string;
  part: ChartPart;
}

const MARK = / ?\[(surviving|designed)\]$/i;
const ROLLS = /^(\d+)(?: ?- ?(\d+)|(\+))?$/;

function marked<Result>({ rolls, text, part }: Written, read: ResultReader<Result>): Marked<Result> {
  const refuse = (expected: string): never =>
    part.fail(`has "${text}"${rolls ? ` for ${rolls}` : ''}. Give ${expected}.`);
  return {
    result: read(text.replace(MARK, ''), refuse),
    surviving: MARK.exec(text)?.[1]!.toLowerCase() === 'surviving',
  };
}

/** A result that needs no roll. */
export function readMarked<Result>(part: ChartPart, read: ResultReader<Result>): Marked<Result> {
  return marked({ rolls: '', text: part.text(), part }, read);
}

/** A chart is one line, "d20, 1-3 woodwork, 4-20 near miss", or a mapping from rolls to results, with `dice`. */
function written(part: ChartPart): { dice?: string; lines: Written[] } {
  if (isMapping(part.value)) {
    const keys = Object.keys(part.value).filter((key) => key.toLowerCase() !== 'dice');
    return {
      dice: part.has('dice') ? part.at('dice').text() : undefined,
      lines: keys.map((rolls) => ({ rolls: rolls.replace('–', '-'), text: part.at(rolls).text(), part })),
    };
  }
  const items = part
    .text()
    .split(/ ?[,;] ?/)
    .filter(Boolean);
  const dice = /^\d*d\d+$/i.test(items[0] ?? '') ? items.shift() : undefined;
  const lines = items.map((item) => {
    const [, rolls = item, text = ''] = /^(\d+(?: ?- ?\d+|\+)?) (.*)$/.exec(item) ?? [];
    return { rolls, text, part };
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
  whole: ChartPart,
  lines: Written[],
  range: Range,
  read: ResultReader<Result>,
): ChartEntry<Result>[] {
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

export function readChart<Result>(part: ChartPart, usual: DiceName, read: ResultReader<Result>): Chart<Result> {
  const { dice: given = usual, lines } = written(part);
  const names = Object.keys(DICE) as DiceName[];
  const dice = names.find((name) => name === given.toLowerCase().replace(/^1d/, 'd'));
  if (!dice) return part.fail(`is read by "${given}". Give one of ${names.join(', ')}.`);
  const { count, sides } = DICE[dice];
  const range = { what: `${dice} roll`, from: count, to: count * sides, most: count * sides };
  return { dice, entries: entriesOf(part, lines, range, read) };
}

export function readScale<Result>(part: ChartPart, range: Range, read: ResultReader<Result>): Scale<Result> {
  const { dice, lines } = written(part);
  if (dice) part.fail(`is read by the ${range.what}, not by dice. Remove "${dice}".`);
  return { entries: entriesOf(part, lines, range, read) };
}

export function wholeNumber(least: number, most: number, reason = ''): ResultReader<number> {
  return (text, refuse) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) + 0 : NaN;
    return value >= least && value <= most ? value : refuse(`a whole number from ${least} to ${most}${reason}`);
  };
}
