import { resolve } from 'node:path';
import { packageFile } from '../../src/node/package-files.js';

/** A file of the public data sets, which the project does not ship. Only `test/data` may use it. */
export function dataFile(relative: string) {
  return resolve(process.env.MATCHROLL_DATA ?? packageFile('../shared/data'), relative);
}
