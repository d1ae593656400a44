import { rosterOf } from '../../scenario/roster.js';
import { Sheets } from '../../scenario/sheets.js';
import { bundledDocument, bundledNames } from './locate.js';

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
    const document = bundledDocument(name);
    const sheets = new Sheets(document);
    const { teams } = await rosterOf(document.file, document.placeOf, () => sheets.everyone());
    listed.push({ name, title: document.file.title ?? name, teams: teams.length, models: sheets.models() });
  }
  return listed;
}
