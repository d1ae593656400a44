/** `text` is written as Utf8, `count` as Int64 and `number` as Float64. */
export type ColumnType = 'text' | 'count' | 'number';

/** A table in long form, before it becomes an Arrow or CSV file. `name` is the file's name without its ending. */
export interface DataTable {
  name: string;
  columns: { name: string; type: ColumnType }[];
  rows: (string | number | null)[][];
}
