export const WORD_VALUES = 0x1_0000_0000;

/** Of a column's share of the words, the first `threshold` give its own outcome and the rest give `alias`. */
export interface AliasColumn {
  threshold: number;
  alias: number;
}

/**
 * Walker's alias table, in integers, over a power of two of columns. Each chance is rounded to a whole number of the
 * 2^32 words, so by under 2^-32, and an impossible outcome gets none. A threshold is always under a column's share.
 */
export function aliasColumns(chances: readonly number[], columns: number): AliasColumn[] {
  const share = WORD_VALUES / columns;
  const total = chances.reduce((sum, chance) => sum + chance);
  let [sum, given] = [0, 0];
  const words = Array.from({ length: columns }, (_, outcome) => {
    sum += chances[outcome] ?? 0;
    const own = Math.round((sum / total) * WORD_VALUES) - given;
    given += own;
    return own;
  });
  const table = words.map((_, column) => ({ threshold: 0, alias: column }));
  const small = [...words.keys()].filter((column) => words[column]! < share);
  const large = [...words.keys()].filter((column) => words[column]! >= share);
  for (let column = small.pop(); column !== undefined; column = small.pop()) {
    const alias = large.at(-1)!;
    table[column] = { threshold: words[column]!, alias };
    words[alias]! -= share - words[column]!;
    if (words[alias]! < share) small.push(large.pop()!);
  }
  return table;
}
