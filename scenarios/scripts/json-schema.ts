/** Writes scenarios/scenario.schema.json from the schema that loading uses. */
import { writeFileSync } from 'node:fs';
import { packageFile } from '../../src/node/package-files.js';
import { scenarioJsonSchema } from '../../src/scenario/document/schema.js';

writeFileSync(packageFile('scenarios/scenario.schema.json'), `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
