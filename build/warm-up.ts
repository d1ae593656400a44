// Runs the built command with this script's arguments, and saves the bytecode of all that it used.

import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { cacheOf, startBundle } from '../src/cli/code-cache.js';

const bundle = resolve('dist/cli/start.js');
const script = startBundle(bundle);
process.on('exit', () => writeFileSync(cacheOf(bundle), script.createCachedData()));
