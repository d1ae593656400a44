import { stripComments } from 'jsonc-parser';
import {
  Composer,
  type CST,
  type Document as YamlDocument,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Pair,
  type ParsedNode,
  Parser,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { InputError, type Place } from '../core/errors.js';
import { keyText, MOST_DEPTH, plainValue, TOO_DEEP } from './document-value.js';
import type { Files } from './files.js';
import { MEGABYTE } from './text.js';

const MOST_DOCUMENT_BYTES = 2 * MEGABYTE;

/** The keys that lead from the top of a document to a value. */
export type Keys = readonly PropertyKey[];

export type PlaceOf = (keys: Keys) => Place;

export interface Document {
  /** Plain objects, arrays and scalars. An integer beyond 2^53 is a bigint. */
  value: unknown;
  /** Where the value at a path of keys and indexes stands; failing that, the nearest one that holds it. */
  placeOf: PlaceOf;
}

const REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Line up the items of one list or map, and close every bracket.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around text that holds ": ".',
  BAD_SCALAR_START: 'Put quotes around the text.',
  TAG_RESOLVE_FAILED: 'Put quotes around text that begins with "!".',
};

/** Reads a YAML or JSON file. JSON goes through the YAML parser too, for its lines and exact integers. */
export function readDocument(files: Files, path: string): Document {
  const written = files.text(path, MOST_DOCUMENT_BYTES);
  const text = looksLikeJson(written) ? stripComments(written, ' ') : written;
  const lines = new LineCounter();
  const placeAt = (offset: number): Place => ({ file: path, line: lines.linePos(offset).line });

  const refuse = ({ code, message, pos }: YAMLError): InputError => {
    const remedy = REMEDIES[code] ?? 'Check the quotes, commas, brackets and indentation here and just above.';
    const language = looksLikeJson(written) ? 'JSON' : 'YAML';
    return new InputError(`this is not valid ${language}: ${message}. ${remedy}`, placeAt(pos[0]));
  };

  const documents = compose(tokensOf(text, lines, placeAt), text.length);
  for (const { errors, warnings } of documents) {
    const fault = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (fault) throw refuse(fault);
  }
  const [root, second] = documents.flatMap(({ contents }) =>
    contents === null || (isScalar(contents) && contents.value === null) ? [] : [contents],
  );
  if (!root) throw new InputError('the file holds nothing but comments.', { file: path });
  if (second) throw new InputError('a second document begins here. Remove the "---" above.', placeAt(second.range[0]));
  return { value: plainValue(root, text, placeAt), placeOf: (keys) => placeAt(offsetOf(root, keys, path)) };
}

function compose(tokens: Iterable<CST.Token>, length: number): YamlDocument.Parsed[] {
  // The library's own check of keys takes quadratic time, so plainValue makes it.
  const composer = new Composer({ intAsBigInt: true, uniqueKeys: false, schema: 'core', resolveKnownTags: false });
  // It makes an `Error` of each fault, and the stacks of a million take many seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return [...composer.compose(tokens, true, length)];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Whether a text opens as JSON does, after any comments. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\/[/*]|\{\s*["}/]|\[\s*[{[\]/])/.test(text);
}

/** Feeds the parser by hand, to stop at the first token that nests too deeply. */
function* tokensOf(text: string, lines: LineCounter, placeAt: (offset: number) => Place): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // Only the first fault is reported, and a file that is not YAML can have a million.
      if (token.type === 'error') return;
    }
    // The stack also holds the document, and the scalar being read.
    if (parser.stack.length > MOST_DEPTH + 2) throw new InputError(TOO_DEEP, placeAt(parser.offset));
  }
  yield* parser.end();
}

const PAIRS = new WeakMap<YAMLMap, Map<string | undefined, Pair>>();

/** Indexed once, since a reader may ask for the place of every key of a large map. */
function pairsOf(map: YAMLMap, file: string): Map<string | undefined, Pair> {
  if (!PAIRS.has(map)) PAIRS.set(map, new Map(map.items.map((pair) => [keyText(pair.key, () => ({ file })), pair])));
  return PAIRS.get(map)!;
}

function offsetOf(root: ParsedNode, keys: readonly PropertyKey[], file: string): number {
  let node: unknown = root;
  let offset = root.range[0];
  for (const key of keys) {
    const pair = isMap(node) ? pairsOf(node, file).get(String(key)) : undefined;
    const item: unknown = isSeq(node) ? node.items[Number(key)] : undefined;
    const start = pair ? pair.key : item;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return offset;
}
