import type { ColumnType, DataTable } from '../core/data-table.js';

export type Row = DataTable['rows'][number];

export function dataTable(name: string, columns: Record<string, ColumnType>, rows: Row[]): DataTable {
  return { name, columns: Object.entries(columns).map(([column, type]) => ({ name: column, type })), rows };
}

/** The rows of a result's table, which start with the columns of `Cells`. None if there is no such table. */
export function rowsOf<Cells extends Row>(tables: readonly DataTable[], name: string): Cells[] {
  return (tables.find((table) => table.name === name)?.rows ?? []) as Cells[];
}
