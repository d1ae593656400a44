import { describePlace, InputError, type Place } from '../../core/errors.js';
import { didYouMean, foldName } from '../../core/names.js';
import { quoted } from '../../core/words.js';
import type { TeamNames } from '../../format/team-names.js';
import { parseCell } from '../cells.js';
import { Columns } from '../table/columns.js';
import type { SheetLayout } from './layout.js';
import type { RawSheet } from './raw-sheet.js';

type RawRow = RawSheet['rows'][number];

/**
 * A copy of the sheet with each `set` applied in turn: `Team.column=value`, `Team.Player.column=value`, or
 * `*.column=value` for every row. An optional column, such as a sheet's `home`, needs no `*.` before it.
 */
export function applySettings(
  sheet: RawSheet,
  sets: readonly string[],
  model: SheetLayout,
  teams: TeamNames,
): RawSheet {
  const columns = new Columns(model.columns);
  const rows = sheet.rows.map((row) => ({ ...row, cells: { ...row.cells } }));
  for (const setting of sets) {
    const place = { file: `set '${setting}'`, option: 'set' } as const;
    // A team's name may hold both dots and equals signs; a column's holds neither.
    const equals = setting.lastIndexOf('=');
    const dot = setting.lastIndexOf('.', equals);
    const [heading, text] = [setting.slice(dot + 1, equals), setting.slice(equals + 1)];
    const form = `Write it as 'Team.${model.rowKey ? `${model.rowKey}.` : ''}column=value'.`;
    if (equals < 0) throw new InputError(`there is no "=". ${form}`, place);

    const column = columns.find(heading);
    if (!column) {
      const names = model.columns.map(({ name }) => name);
      const remedy = didYouMean(heading, names) || ` ${form} The columns are ${names.join(', ')}.`;
      throw new InputError(`a ${model.name} sheet has no column ${quoted(heading)}.${remedy}`, place);
    }
    if (dot < 0 && !column.optional) throw new InputError(`no team is named. ${form} "*" means every team.`, place);
    const value = parseCell(text.normalize('NFC'), column, place);
    if (value === undefined && !column.optional) throw new InputError(`there is no value. ${form}`, place);

    const target = dot < 0 ? '*' : setting.slice(0, dot).trim();
    for (const row of target === '*' ? rows : rowsNamed(target, rows, model, teams, place)) {
      if (value === undefined) delete row.cells[column.name];
      else row.cells[column.name] = value;
      // The model checks a row as a whole, so its complaint must name both origins.
      row.place = { file: `${describePlace(row.place)}, with \`set\` '${setting}'` };
    }
  }
  return { ...sheet, rows };
}

/** The rows of `Team`, or the one of `Team.Player`. Either name may hold dots, so the longest team name wins. */
function rowsNamed(target: string, rows: RawRow[], { rowKey }: SheetLayout, teams: TeamNames, place: Place): RawRow[] {
  const parts = target.split('.');
  const starts = rowKey ? parts.map((_, cut) => parts.slice(0, parts.length - cut).join('.')) : [target];
  const known = starts.find((start) => teams.find(start) !== undefined);
  const written = known ?? starts.findLast((start) => didYouMean(start, teams.names) !== '') ?? target;
  const team = teams.require(written, place);
  const own = rows.filter((row) => teams.require(row.team, row.place) === team);
  if (own.length === 0) throw new InputError(`the sheet has no row for ${teams.names[team]}. Add one.`, place);
  if (!rowKey || written === target) return own;

  const name = target.slice(written.length + 1);
  const names = own.map(({ cells }) => String(cells[rowKey] ?? ''));
  const found = own.filter((_, at) => foldName(names[at]!) === foldName(name));
  if (found.length > 0) return found;
  const remedy = didYouMean(name, names) || ` It has ${names.join(', ')}.`;
  throw new InputError(`${teams.names[team]} has no ${rowKey} ${quoted(name)}.${remedy}`, place);
}
