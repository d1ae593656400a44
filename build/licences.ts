import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** The licences of the packages whose code is in a bundle. Packages with one text share it. */
export function licencesOf({ outputs }: Metafile): string {
  const used = Object.values(outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((file) => inputs[file]!.bytesInOutput > 0),
  );
  const packages = used.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const byText = new Map<string, string[]>();
  for (const folder of [...new Set(packages)].sort()) {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (licence === undefined) throw new Error(`${folder} has no licence file, so it cannot be bundled`);
    const text = readFileSync(join(folder, licence), 'utf8');
    byText.set(text, [...(byText.get(text) ?? []), folder.split('node_modules/').at(-1)!]);
  }
  return [...byText].map(([text, names]) => `${names.join(', ')}\n\n${text}`).join('\n---\n');
}
