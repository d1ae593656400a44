#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { startBundle } from './code-cache.js';

startBundle(fileURLToPath(new URL('start.js', import.meta.url)));
