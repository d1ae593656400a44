/** `text` is written as Utf8, `count` as Int64 and `number` as Float64. */
export type ColumnType = 'text' | 'count' | 'number';

/** A table in long form, before it becomes an Arrow or CSV file. `name` is the file's name without its ending. */
export interface DataTable {
  name: string;
  columns: { name: string; type: ColumnType }[];
  rows: Row[];
}

export type Cell = string | number | null;
export type Row = Cell[];

export function dataTable(name: string, columns: Record<string, ColumnType>, rows: Row[]): DataTable {
  return { name, columns: Object.entries(columns).map(([column, type]) => ({ name: column, type })), rows };
}

/** The rows of a result's table, which start with the columns of `Cells`. None if there is no such table. */
export function rowsOf<Cells extends Row>(tables: readonly DataTable[], name: string): Cells[] {
  return (tables.find((table) => table.name === name)?.rows ?? []) as Cells[];
}
