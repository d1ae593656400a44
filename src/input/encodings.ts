import { isUtf8 } from 'node:buffer';
import { InputError } from '../core/errors.js';

const SAVE_AS_CSV = 'Save the sheet as "CSV UTF-8" and give that file.';

/** How files that are often given by mistake begin, as Latin-1. */
const SIGNATURES: [start: string, refusal: string][] = [
  ['PK\x03\x04', `this is a spreadsheet workbook (.xlsx, .ods, .numbers) or a zip archive, not text. ${SAVE_AS_CSV}`],
  ['\xd0\xcf\x11\xe0', `this is an Excel or Word file, not text. ${SAVE_AS_CSV}`],
  ['\x1f\x8b', 'this file is compressed with gzip. Unpack it first.'],
  ['%PDF-', 'this is a PDF, not text. Paste its table into a text file.'],
  ['{\\rtf', 'this is rich text (RTF). Save it as plain text.'],
  ['ARROW1', 'this is an Arrow file, which matchroll writes but does not take as input. Give a text file.'],
  ['\xff\xfe\0\0', 'this text is in UTF-32. Save it as UTF-8.'],
  ['\0\0\xfe\xff', 'this text is in UTF-32. Save it as UTF-8.'],
];

/** Bytes 0x80 to 0x9f, where Windows-1252 leaves Latin-1. Some releases of Node's TextDecoder confuse the two. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Reads UTF-8, UTF-16 of either byte order with or without its mark, or Windows-1252. */
export function decodeText(bytes: Buffer, file: string): string {
  const opening = bytes.toString('latin1', 0, 8);
  const foreign = SIGNATURES.find(([start]) => opening.startsWith(start));
  if (foreign) throw new InputError(foreign[1], { file });

  const wide = utf16Order(bytes);
  let text: string;
  if (wide) text = new TextDecoder(wide).decode(bytes);
  else text = isUtf8(bytes) ? bytes.toString('utf8') : decodeByLine(bytes, file);

  // Text may hold a stray control character; in other data they are one character in eight or more.
  const sample = text.slice(0, 4096);
  const controls = sample.replace(/[\P{Cc}\t\r\n]/gu, '').length;
  if (controls > 4 + sample.length / 20) throw new InputError(`this is not a text file. ${SAVE_AS_CSV}`, { file });
  return text;
}

/** Without a mark, UTF-16 shows by the zero half of each digit, delimiter and line end. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const units = Math.min(bytes.length >> 1, 2048);
  let [even, odd] = [0, 0];
  for (let unit = 0; unit < units; unit++) {
    if (bytes[2 * unit] === 0) even++;
    if (bytes[2 * unit + 1] === 0) odd++;
  }
  if (Math.max(even, odd) <= units / 5 || Math.min(even, odd) > Math.max(even, odd) / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Line by line, because rows pasted or appended from another program can mix the two encodings in one file. */
function decodeByLine(bytes: Buffer, file: string): string {
  const latin1 = bytes.toString('latin1');
  if (latin1.includes('\0')) throw new InputError(`this is not a text file. ${SAVE_AS_CSV}`, { file });
  const lines = latin1.split(/\r\n?|\n/).map((line, index) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const own = Buffer.from(line, 'latin1');
    if (isUtf8(own)) return own.toString('utf8');
    // No Western word has four accented letters running; Cyrillic, Greek and East Asian code pages give little else.
    if (/[\x80-\x9f\xa1-\xff]{4}|[\x81\x8d\x8f\x90\x9d]/.test(line)) {
      const refusal = 'the encoding is none of UTF-8, UTF-16 and Windows-1252. Save the file as UTF-8.';
      throw new InputError(refusal, { file, line: index + 1 });
    }
    return line.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  });
  return lines.join('\n');
}
