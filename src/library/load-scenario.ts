import { basename } from 'node:path';
import type { Scenario } from '../competition/scenario.js';
import type { Place } from '../core/errors.js';
import { type Competition, compileScript, type LoadOptions, rateScript } from '../input/scenario/assemble.js';
import { fixResults } from '../input/scenario/fix.js';
import { locateScenario } from '../input/scenario/locate.js';
import type { ScenarioFile } from '../input/scenario/schema.js';
import { checkScript, readScript, type Script } from '../input/scenario/script.js';
import { readText } from '../input/text.js';

export type { Competition, LoadOptions, ScenarioFile };

/**
 * Loads a YAML or JSON file, a bundled scenario by name, or the scenario of a result folder (or its `run.json`).
 * Bad input throws an `InputError`.
 */
export async function loadScenario(nameOrPath: string, options: LoadOptions = {}): Promise<Scenario> {
  const { path, source } = locateScenario(nameOrPath);
  const text = /\.json$/i.test(path) ? readText(path) : '';
  if (/"format"\s*:\s*"matchroll-result"/.test(text)) {
    const { savedScenario } = await import('./saved-scenario.js');
    return savedScenario(text, path, options, async (name, changed) =>
      scenarioOf(readScript(locateScenario(name)), changed),
    );
  }
  return scenarioOf(readScript({ path, source }), options);
}

/** The same from an object with the keys of a scenario file. Its paths start from the current folder. */
export async function buildScenario(scenario: ScenarioFile, options: LoadOptions = {}): Promise<Scenario> {
  const placeOf: Script['placeOf'] = (keys) => ({ file: ['scenario', ...keys.map(String)].join('.') });
  const script = checkScript({ value: scenario, placeOf }, { folder: '.', name: 'scenario', source: 'scenario' });
  return scenarioOf(script, options);
}

/** A scenario's teams, format, options and real results, for fitting the ratings that it may not have yet. */
export async function loadCompetition(
  nameOrPath: string,
  options: Pick<LoadOptions, 'model' | 'teams' | 'dateOrder' | 'warn'> = {},
): Promise<Competition> {
  return (await compileScript(readScript(locateScenario(nameOrPath)), options)).competition;
}

async function scenarioOf(script: Script, options: LoadOptions): Promise<Scenario> {
  const scenario = await fixResults(await rateScript(script, options), script, options);
  const { real } = scenario;
  if (!real) return scenario;
  return {
    ...scenario,
    real: { ...real, results: real.results.map(withoutFolder), rulings: real.rulings.map(withoutFolder) },
  };
}

/** A scenario goes into result folders that people share, so its rows do not say where their files are kept. */
function withoutFolder<Row extends { place: Place }>(row: Row): Row {
  return { ...row, place: { ...row.place, file: basename(row.place.file) } };
}
