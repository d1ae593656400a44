import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { type Scenario, scenarioHash } from '../competition/scenario.js';
import { foldName } from '../core/names.js';
import { parseShard } from '../pipeline/shards.js';

/** A name that is one harmless folder on any system: no separator, no leading dot or dash, no trailing dot. */
const SAFE_NAME = /^[\p{L}\p{N}]([\p{L}\p{N} ._-]{0,58}[\p{L}\p{N}])?$/u;

function slug(text: string): string {
  const words = foldName(text).replace(/[^a-z0-9]+/g, '-');
  return words.slice(0, 48).replace(/^-|-$/g, '');
}

/**
 * Where `run` writes without `--out`: `output/<scenario>`, then for a what-if the words of its flags and a hash of what
 * they came to, so that it replaces neither its baseline nor another what-if, and then any shard.
 */
export function defaultFolder(scenario: Scenario, shard?: string): string {
  const { name, changes } = scenario;
  const parts = SAFE_NAME.test(name)
    ? [name]
    : [slug(name) || 'scenario', createHash('sha256').update(name).digest('hex').slice(0, 8)];
  if (changes.length > 0) {
    const values = changes.filter((word) => word === '--as-of' || !word.startsWith('--'));
    parts.push(slug(values.map((value) => basename(value)).join(' ')), scenarioHash(scenario).slice(0, 8));
  }
  if (shard !== undefined) {
    const { index, count } = parseShard(shard);
    parts.push(`shard-${index}-of-${count}`);
  }
  return join('output', parts.filter(Boolean).join('-'));
}
