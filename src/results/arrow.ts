import { concatBytes } from '@noble/hashes/utils.js';
import type * as Arrow from 'apache-arrow';
import * as arrow from '#arrow';
import type { Cell, ColumnType, DataTable } from '../core/data-table.js';

/** "ARROW1", padded to 8 bytes at the start of a file. It also ends the file, after the footer's 4-byte length. */
const MAGIC = { padded: 8, length: 6 };

function textData(cells: readonly Cell[], nullBitmap: Uint8Array | undefined): Arrow.Data {
  const encoded = new Map<Cell, Uint8Array>();
  const valueOffsets = new Int32Array(cells.length + 1);
  cells.forEach((cell, row) => {
    if (!encoded.has(cell)) encoded.set(cell, new TextEncoder().encode(String(cell ?? '')));
    valueOffsets[row + 1] = valueOffsets[row]! + encoded.get(cell)!.length;
  });
  const data = new Uint8Array(valueOffsets[cells.length]!);
  cells.forEach((cell, row) => data.set(encoded.get(cell)!, valueOffsets[row]));
  return arrow.makeData({ type: new arrow.Utf8(), length: cells.length, valueOffsets, data, nullBitmap });
}

function columnData(type: ColumnType, cells: readonly Cell[]): Arrow.Data {
  const nullBitmap = cells.includes(null) ? arrow.util.packBools(cells.map((cell) => cell !== null)) : undefined;
  if (type === 'text') return textData(cells, nullBitmap);
  if (type === 'number') {
    const data = new Float64Array(cells.length).map((_, row) => Number(cells[row]));
    return arrow.makeData({ type: new arrow.Float64(), length: cells.length, data, nullBitmap });
  }
  const data = new BigInt64Array(cells.length);
  cells.forEach((cell, row) => (data[row] = BigInt(cell ?? 0)));
  return arrow.makeData({ type: new arrow.Int64(), length: cells.length, data, nullBitmap });
}

/**
 * The format asks for a whole stream between the magic and the footer, but apache-arrow leaves out the stream's
 * schema message, which stream readers such as DuckDB's need. This puts it in, and moves the footer's offsets to suit.
 */
function withSchemaMessage(file: Uint8Array, schema: Arrow.Schema): Uint8Array {
  const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset);
  const stream = arrow.tableToIPC(new arrow.Table(schema), 'stream');
  const message = stream.subarray(0, 8 + viewOf(stream).getInt32(4, true));
  const bytes = concatBytes(file.subarray(0, MAGIC.padded), message, file.subarray(MAGIC.padded));

  // The footer is a FlatBuffers table. Its fourth field is a vector of 24-byte blocks, each led by its offset.
  const view = viewOf(bytes);
  const follow = (at: number): number => at + view.getUint32(at, true);
  const footerEnd = bytes.length - MAGIC.length - 4;
  const footer = follow(footerEnd - view.getInt32(footerEnd, true));
  const fields = footer - view.getInt32(footer, true) + 4;
  const blocks = follow(footer + view.getUint16(fields + 2 * 3, true));
  for (let block = 0; block < view.getUint32(blocks, true); block++) {
    const at = blocks + 4 + 24 * block;
    view.setBigInt64(at, view.getBigInt64(at, true) + BigInt(message.length), true);
  }
  return bytes;
}

/** An uncompressed Arrow IPC file of one batch. Equal tables and metadata give equal bytes. */
export function toArrowFile({ columns, rows }: DataTable, metadata: Record<string, string> = {}): Uint8Array {
  const children = columns.map(({ type }, column) =>
    columnData(
      type,
      rows.map((row) => row[column] ?? null),
    ),
  );
  const fields = children.map((data, column) => new arrow.Field(columns[column]!.name, data.type, data.nullCount > 0));
  const schema = new arrow.Schema(fields, new Map(Object.entries(metadata)));
  const data = arrow.makeData({ type: new arrow.Struct(fields), length: rows.length, nullCount: 0, children });
  const table = new arrow.Table(schema, new arrow.RecordBatch(schema, data));
  return withSchemaMessage(arrow.tableToIPC(table, 'file'), schema);
}

/** Reads back what `toArrowFile` wrote. */
export function fromArrowFile(name: string, bytes: Uint8Array): DataTable {
  const table = arrow.tableFromIPC(bytes);
  const typeOf = (type: unknown): ColumnType => {
    if (arrow.DataType.isUtf8(type)) return 'text';
    return arrow.DataType.isInt(type) ? 'count' : 'number';
  };
  const columns = table.schema.fields.map((field) => ({ name: field.name, type: typeOf(field.type) }));
  const cells = columns.map((_, column) => {
    // Names repeat on every row: keep one string for each.
    const seen = new Map<Cell, Cell>();
    return Array.from(table.getChildAt(column)! as Iterable<Cell | bigint>, (cell) => {
      if (typeof cell !== 'string') return cell === null ? null : Number(cell);
      return seen.get(cell) ?? seen.set(cell, cell).get(cell)!;
    });
  });
  return {
    name,
    columns,
    rows: Array.from({ length: table.numRows }, (_, row) => cells.map((one) => one[row] ?? null)),
  };
}
