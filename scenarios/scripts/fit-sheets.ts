// Writes the cups' hindsight sheets: npx tsx scenarios/scripts/fit-sheets.ts
import { writeFileSync } from 'node:fs';
import { allTimeSheets } from './all-time-sheets.js';
import { packageFile } from '../../src/node/package-files.js';
import { hindsightSheets } from './hindsight-sheets.js';

for (const [file, text] of [...(await hindsightSheets()), ...(await allTimeSheets())]) {
  writeFileSync(packageFile(file), text);
  console.log(file);
}
