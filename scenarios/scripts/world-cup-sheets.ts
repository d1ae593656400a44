import { planCalibration } from '../../src/node/fit/calibrate.js';
import { loadCompetition } from '../../src/node/scenarios/load-scenario.js';
import { bundledNames } from '../../src/node/scenarios/locate.js';
import { toCsv } from '../../src/results/csv.js';

/** Roberto Chiavini's own sheet, which stays as he printed it. */
const PRINTED = 'scenarios/sheets/world-cup-1974.csv';

/** The text of each fitted sheet by its path: what `matchroll calibrate` writes for that edition and model. */
export async function worldCupSheets(): Promise<Map<string, string>> {
  const sheets = new Map<string, string>();
  for (const name of bundledNames().filter((bundled) => /^world-cup-\d{4}$/.test(bundled))) {
    for (const model of ['world-cup-dice', 'poisson']) {
      const file = `scenarios/sheets/${name}${model === 'poisson' ? '.poisson' : ''}.csv`;
      if (file === PRINTED) continue;
      const { fitter, set } = await planCalibration(await loadCompetition(name, { model }), {});
      sheets.set(file, toCsv(fitter.fit(set).table(set.source)));
    }
  }
  return sheets;
}
