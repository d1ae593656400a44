// What `#arrow` means under Node: apache-arrow's one-file build, which loads several times faster than its index.

import { createRequire } from 'node:module';
import type * as Arrow from 'apache-arrow';

const build = createRequire(import.meta.url)('apache-arrow/Arrow.esnext.min') as typeof Arrow;

export const { DataType, Field, Float64, Int64, makeData, RecordBatch, Schema, Struct, Table, Utf8, util } = build;
export const { AsyncByteQueue, Int32, RecordBatchFileWriter, tableFromIPC, tableToIPC } = build;
