import { TeamNames } from '../../src/format/team-names.js';
import type { SheetRow } from '../../src/input/sheet/layout.js';
import type { Model } from '../../src/models/model.js';

/** Gives a model a sheet as if from `sheet.csv`, whose header is line 1. Teams are numbered in the order given. */
export async function readRows<Ratings>(
  model: Model<Ratings>,
  sheet: Record<string, SheetRow['cells']>,
  options: Record<string, unknown> = {},
) {
  const rows = Object.values(sheet).map((cells, team) => ({
    place: { file: 'sheet.csv', line: team + 2 },
    team,
    cells,
  }));
  return model.read(rows, {
    teams: new TeamNames(Object.keys(sheet).map((name) => ({ name, aliases: [] }))),
    options,
    place: { file: 'cup.yaml', line: 4 },
    readDocument: () => {
      throw new Error('no document to read');
    },
    warn: () => {},
  });
}
