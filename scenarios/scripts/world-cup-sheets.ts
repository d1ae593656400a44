import { FITTED_MODELS } from '../../src/calibrate/fit-sheet.js';
import { learn, sheetTable } from '../../src/calibrate/lesson.js';
import { bundledNames } from '../../src/input/scenario/locate.js';
import { planLesson } from '../../src/library/lesson-plan.js';
import { loadCompetition } from '../../src/library/load-scenario.js';
import { toCsv } from '../../src/results/csv.js';

/** Roberto Chiavini's own sheet, which stays as he printed it. */
const PRINTED = 'scenarios/sheets/world-cup-1974.csv';

/** The text of each fitted sheet by its path: what `matchroll calibrate` writes for that edition and model. */
export async function worldCupSheets(): Promise<Map<string, string>> {
  const sheets = new Map<string, string>();
  for (const name of bundledNames().filter((bundled) => /^world-cup-\d{4}$/.test(bundled))) {
    for (const model of FITTED_MODELS) {
      const file = `scenarios/sheets/${name}${model === 'poisson' ? '.poisson' : ''}.csv`;
      if (file === PRINTED) continue;
      const lesson = await planLesson(await loadCompetition(name, { model }), {});
      sheets.set(file, toCsv(sheetTable(lesson, learn(lesson))));
    }
  }
  return sheets;
}
