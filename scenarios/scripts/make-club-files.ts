// Writes the club scenarios' results and sheets: npm run build && npx tsx scenarios/scripts/make-club-files.ts
import { writeFileSync } from 'node:fs';
import { packageFile } from '../../src/node/package-files.js';
import { clubSheets, leagueResults } from './club-files.js';

// The sheets are fitted to the results, so those are written first.
for (const make of [leagueResults, clubSheets]) {
  for (const [file, text] of await make()) {
    writeFileSync(packageFile(file), text);
    console.log(file);
  }
}
