import { resolve } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { cardsTable } from '../../src/calibrate/club/cards.js';
import { byName, foldName } from '../../src/core/names.js';
import { packageFile } from '../../src/core/package-files.js';
import { readResults } from '../../src/input/results-file.js';
import { compileScript } from '../../src/input/scenario/assemble.js';
import { bundledPath } from '../../src/input/scenario/locate.js';
import { readScript } from '../../src/input/scenario/script.js';
import { calibrateCards } from '../../src/library/calibrate-cards.js';
import { calibrate } from '../../src/library/calibrate.js';
import type { DataTable } from '../../src/core/data-table.js';
import type { Position } from '../../src/models/club-dice/cards/positions.js';
import type { Player } from '../../src/models/club-dice/ratings.js';
import { toCsv } from '../../src/results/csv.js';
import { PRINTED_CARDS, PRINTED_SHOT, USUAL_SPELLINGS } from './club-names.js';

const DATA = process.env.MATCHROLL_DATA ?? packageFile('../shared/data');
const LEAGUE = 'premier-league-2013-14';

/** The season's dates and scores, under the scenario's names. */
export async function leagueResults(): Promise<Map<string, string>> {
  const script = readScript({ path: bundledPath(LEAGUE), source: LEAGUE });
  delete script.file.results;
  const { teams } = (await compileScript(script, {})).competition.context;
  const named = (name: string): string => teams.names[teams.require(name)]!;
  const rows = readResults(resolve(DATA, 'club/premier-league-1314.csv'))
    .rows.map(({ date, home, away, score }) => [date!, named(home), named(away), ...score!] as const)
    .sort((a, b) => byName(a[0], b[0]) || byName(a[1], b[1]));
  const header = ['date', 'home_team', 'away_team', 'home_score', 'away_score'];
  return new Map([[`scenarios/results/${LEAGUE}.csv`, stringify([header, ...rows])]]);
}

/** The printed ratings, on both cards, beside the season's appearances and goals from the league's cards. */
function printedCards(league: DataTable): DataTable {
  const squads = Object.entries(PRINTED_CARDS).map(([club, lines]) =>
    lines.map(([name, positions, rating, listedAs = name]): Player => {
      const row = league.rows.find(
        ([team, player]) => team === club && foldName(String(player)) === foldName(listedAs),
      );
      if (!row && listedAs !== '') throw new Error(`${listedAs} is not on the card of ${club}`);
      const [starts = 0, subAppearances = 0, goals = 0, penalties = 0] = row?.slice(4, 8).map(Number) ?? [];
      const shot = PRINTED_SHOT[name] ?? 0;
      const season = { starts, subAppearances, goals, penalties };
      const listed = positions.split('-') as Position[];
      return { name, positions: listed, inferred: false, ...season, rating: [rating, rating], shot: [shot, shot] };
    }),
  );
  return cardsTable(Object.keys(PRINTED_CARDS), squads, 'printed');
}

/** The text of each sheet by its path. The league's are what `matchroll calibrate` writes, with names respelt. */
export async function clubSheets(): Promise<Map<string, string>> {
  const { sheet } = await calibrateCards(LEAGUE, { players: resolve(DATA, 'club/players-2013-14.csv') });
  for (const row of sheet.rows) row[1] = USUAL_SPELLINGS[String(row[1])] ?? row[1]!;
  return new Map([
    [`scenarios/sheets/${LEAGUE}.csv`, toCsv(sheet)],
    [`scenarios/sheets/${LEAGUE}.poisson.csv`, toCsv((await calibrate(LEAGUE, { model: 'poisson' })).sheet)],
    ['scenarios/sheets/norwich-v-arsenal-2014.csv', toCsv(printedCards(sheet))],
  ]);
}
