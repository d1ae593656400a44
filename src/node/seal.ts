import { sha256 } from './folder/record.js';

/** The report's name in a result folder. */
export const REPORT_FILE = 'report.html';

const SEAL = /<!-- matchroll sha256:([0-9a-f]{64}) -->\n$/;

/** Ends a report with its own hash. That is how a later command knows that it may replace the file. */
export function sealed(html: string): string {
  return `${html}<!-- matchroll sha256:${sha256(html)} -->\n`;
}

/** Whether matchroll wrote this report, and nobody has changed it. */
export function isSealed(html: string): boolean {
  const seal = SEAL.exec(html);
  return seal !== null && seal[1] === sha256(html.slice(0, seal.index));
}
