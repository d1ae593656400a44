import { fileURLToPath } from 'node:url';

/** The path of a file that ships in the package, such as `scenarios/world-cup-1974.yaml`, from source or from the build. */
export function packageFile(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
