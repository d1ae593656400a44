import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { MOST_BYTES, readText } from '../../src/input/text.js';
import { scratch } from '../support/cli.js';
import { ENCODINGS, refusal, saved } from './saved.js';

describe('encodings', () => {
  const text = "team,attack\nCôte d'Ivoire,1\nЗенит,2\n鹿島,3\n";

  test.each(Object.entries(ENCODINGS))('%s', (_, encode) => {
    expect(readText(saved(encode(text)))).toBe(text);
  });

  test('Windows-1252, with the letters that Latin-1 lacks', () => {
    expect(readText(saved(Buffer.from('C\xf4te d\x92Ivoire,\x8ailina,\x80', 'latin1')))).toBe('Côte d’Ivoire,Šilina,€');
  });

  test('Windows-1252 rows appended to a UTF-8 file', () => {
    const bytes = Buffer.concat([Buffer.from('Curaçao\n'), Buffer.from('Curaçao\n', 'latin1')]);
    expect(readText(saved(bytes))).toBe('Curaçao\nCuraçao\n');
  });

  test('another code page is refused, not garbled', () => {
    const zenit = Buffer.from('team\n\xc7\xe5\xed\xe8\xf2\n', 'latin1');
    expect(refusal(() => readText(saved(zenit)))).toMatch(/line 2: .*Save the file as UTF-8/);
  });
});

test('line ends, no-break spaces and a code fence leave each line its number', () => {
  expect(readText(saved('```csv\r\na\u00a0b\rc\n```\n'))).toBe('\na b\nc\n\n');
});

test.each([
  ['a workbook', Buffer.from('PK\x03\x04\x14\0\x06\0'), /workbook.*CSV UTF-8/],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Excel.*CSV UTF-8/],
  ['gzip', gzipSync('team,attack'), /Unpack/],
  ['other data', Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 37) % 256)), /not a text file/],
  ['zeros', Buffer.alloc(500), /not a text file/],
  ['nothing', Buffer.from('\ufeff \r\n'), /empty/],
])('%s gets a remedy', (_, bytes, message) => {
  expect(refusal(() => readText(saved(bytes)))).toMatch(message);
});

test('a missing file, a folder and a file past the limit are named', () => {
  expect(refusal(() => readText('no-such.csv'))).toMatch(/^no-such.csv: there is no such file/);
  expect(refusal(() => readText(scratch()))).toMatch(/folder/);
  const path = saved('abc');
  expect(readText(path, 3)).toBe('abc');
  truncateSync(path, MOST_BYTES + 1);
  expect(refusal(() => readText(path))).toMatch(/limit of 100 MB/);
});
