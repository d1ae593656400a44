import type { Cell, DataTable } from '../../core/data-table.js';
import type { ResultRow } from '../../format/result-row.js';
import { inDateOrder } from './schedule.js';

/** Rows as a results file in matchroll's own layout, in an order that does not depend on theirs. Empty columns are left out. */
export function resultsTable(rows: readonly ResultRow[]): DataTable {
  const pair = (
    name: string,
    of: (row: ResultRow) => readonly number[] | undefined,
  ): [string, (row: ResultRow) => Cell | undefined][] => [
    [`home_${name}`, (row) => of(row)?.[0]],
    [`away_${name}`, (row) => of(row)?.[1]],
  ];
  const all: ReturnType<typeof pair> = [
    ['date', ({ date }) => date],
    ['home_team', ({ home }) => home],
    ['away_team', ({ away }) => away],
    ...pair('score', ({ score }) => score),
    ...pair('score_90', ({ score90 }) => score90),
    ...pair('penalties', ({ penalties }) => penalties),
    ['winner', ({ winner, drawn }) => (drawn ? 'draw' : winner)],
    ['stage', ({ stage }) => stage],
    ['neutral', ({ neutral }) => (neutral ? 'true' : undefined)],
    ['competition', ({ competition }) => competition],
    ['status', ({ status }) => status],
    ...pair('xg', ({ xg }) => xg),
    ...pair('shots', ({ shots }) => shots),
    ...pair('on_target', ({ onTarget }) => onTarget),
    ['home_odds', ({ odds }) => odds?.[0]],
    ['draw_odds', ({ odds }) => odds?.[1]],
    ['away_odds', ({ odds }) => odds?.[2]],
  ];
  const columns = all.filter(([, cell], at) => at < 5 || rows.some((row) => cell(row) !== undefined));

  return {
    name: 'results',
    columns: columns.map(([name]) => ({ name, type: 'text' })),
    rows: inDateOrder(rows).map((row) => columns.map(([, cell]) => cell(row) ?? null)),
  };
}
