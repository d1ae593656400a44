import { bundledNames, bundledPath } from '../input/scenario/locate.js';
import { rosterOf } from '../input/scenario/roster.js';
import { readScript } from '../input/scenario/script.js';
import { Sheets } from '../input/scenario/sheets.js';

export interface BundledScenario {
  /** What `loadScenario` and the commands take. */
  name: string;
  title: string;
  teams: number;
  /** The models that it has ratings for, its own first. */
  models: string[];
}

/** The scenarios that come with matchroll, by name. */
export async function listScenarios(): Promise<BundledScenario[]> {
  const listed: BundledScenario[] = [];
  for (const name of bundledNames()) {
    const script = readScript({ path: bundledPath(name), source: name });
    const sheets = new Sheets(script);
    const { teams } = await rosterOf(script.file, script.placeOf, () => sheets.everyone());
    listed.push({ name, title: script.file.title ?? name, teams: teams.length, models: sheets.models() });
  }
  return listed;
}
