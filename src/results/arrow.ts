import { concatBytes } from '@noble/hashes/utils.js';
import type * as Arrow from 'apache-arrow';
import * as arrow from '#arrow';
import type { Cell, ColumnType, DataTable } from '../core/data-table.js';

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

export function schemaOf(fields: Arrow.Field[], metadata: Record<string, string>): Arrow.Schema {
  return new arrow.Schema(fields, new Map(Object.entries(metadata)));
}

export function batchOf(schema: Arrow.Schema, length: number, children: Arrow.Data[]): Arrow.RecordBatch {
  return new arrow.RecordBatch(
    schema,
    arrow.makeData({ type: new arrow.Struct(schema.fields), length, nullCount: 0, children }),
  );
}

/** "ARROW1" ends a file, after the footer's 4-byte length. */
const MAGIC_BYTES = 6;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset);

/** The footer is a FlatBuffers table. Its fourth field is a vector of 24-byte blocks, each led by its offset. */
function moveBlocks(ending: Uint8Array, by: number): Uint8Array {
  const view = viewOf(ending);
  const follow = (at: number): number => at + view.getUint32(at, true);
  const footerEnd = ending.length - MAGIC_BYTES - 4;
  const footer = follow(footerEnd - view.getInt32(footerEnd, true));
  const fields = footer - view.getInt32(footer, true) + 4;
  const blocks = follow(footer + view.getUint16(fields + 2 * 3, true));
  for (let block = 0; block < view.getUint32(blocks, true); block++) {
    const at = blocks + 4 + 24 * block;
    view.setBigInt64(at, view.getBigInt64(at, true) + BigInt(by), true);
  }
  return ending;
}

/**
 * Writes an uncompressed Arrow IPC file to `write`, a batch at a time, and keeps none of it. The format asks for a whole
 * stream between the magic and the footer, but apache-arrow leaves out the stream's schema message, which stream readers
 * such as DuckDB's need. This puts it in, and moves the footer's offsets to suit.
 */
export function arrowFileWriter(
  schema: Arrow.Schema,
  write: (bytes: Uint8Array) => void,
): { add(batch: Arrow.RecordBatch): void; finish(): void } {
  const parts: Uint8Array[] = [];
  const sink = Object.assign(new arrow.AsyncByteQueue(), { write: (bytes: Uint8Array) => void parts.push(bytes) });
  const writer = new arrow.RecordBatchFileWriter().reset(sink, schema);
  const stream = arrow.tableToIPC(new arrow.Table(schema), 'stream');
  const message = stream.subarray(0, 8 + viewOf(stream).getInt32(4, true));
  write(concatBytes(...parts.splice(0), message));
  return {
    add(batch): void {
      writer.write(batch);
      for (const part of parts.splice(0)) write(part);
    },
    finish(): void {
      writer.finish();
      write(moveBlocks(concatBytes(...parts), message.length));
    },
  };
}

/** A file of one batch. Equal tables and metadata give equal bytes. */
export function toArrowFile({ columns, rows }: DataTable, metadata: Record<string, string> = {}): Uint8Array {
  const children = columns.map(({ type }, column) =>
    columnData(
      type,
      rows.map((row) => row[column] ?? null),
    ),
  );
  const fields = children.map((data, column) => new arrow.Field(columns[column]!.name, data.type, data.nullCount > 0));
  const schema = schemaOf(fields, metadata);
  const parts: Uint8Array[] = [];
  const writer = arrowFileWriter(schema, (bytes) => parts.push(bytes));
  writer.add(batchOf(schema, rows.length, children));
  writer.finish();
  return concatBytes(...parts);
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
