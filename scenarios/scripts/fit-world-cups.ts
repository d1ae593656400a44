// Writes the World Cups' hindsight sheets: npx tsx scenarios/scripts/fit-world-cups.ts
import { writeFileSync } from 'node:fs';
import { packageFile } from '../../src/node/package-files.js';
import { worldCupSheets } from './world-cup-sheets.js';

for (const [file, text] of await worldCupSheets()) {
  writeFileSync(packageFile(file), text);
  console.log(file);
}
