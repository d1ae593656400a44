import { share } from '../figures.js';
import { type Content, html, type Markup } from './markup.js';

/** With more columns than these, a heat map turns its headings on a phone, drops its figures there, or everywhere. */
const COLUMNS = { upright: 4, dense: 9, packed: 26 };

export interface HeatRow {
  name: string;
  chances: number[];
  /** The column of the real outcome. */
  marked?: number | undefined;
  /** By column: the fixed results rule it out. */
  out?: boolean[];
}

function table(classes: string, headings: Markup[], rows: Markup[]): Markup {
  return html`<div class="scroll">
    <table class="${classes}" style="--columns:${headings.length - 1}">
      <thead>
        <tr>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}

/** Whole percentages, without the sign, that never round to 0 or 100. */
function brief(chance: number): string {
  if (chance <= 0) return '–';
  if (chance >= 1) return 'all';
  if (chance < 0.01) return '<1';
  return chance > 0.99 ? '>99' : (chance * 100).toFixed(0);
}

/** A table of chances, shaded. The square root of the chance sets the shade, so that small ones still show. */
export function heatMap(columns: readonly string[], rows: readonly HeatRow[]): Markup {
  const kind = columns.length > COLUMNS.packed ? 'packed' : columns.length > COLUMNS.dense ? 'dense' : '';
  const numbered = columns[0] === '1';
  const tickEvery = numbered ? Math.ceil(columns.length / 25) * 5 : 1;
  const heading = (name: string, at: number): Markup =>
    html`<th scope="col" ${(at === 0 || (at + 1) % tickEvery === 0) && html`class="tick"`}><span>${name}</span></th>`;
  const cell = (chance: number, marked: boolean, out = false): Markup => {
    const state = marked ? html`class="marked"` : chance < 0.01 && html`class="faint"`;
    return html`<td ${state} style="--p:${Math.sqrt(chance).toFixed(2)}" title="${share(chance)}">
      ${out ? 'out' : brief(chance)}
    </td>`;
  };
  const row = ({ name, chances, marked, out }: HeatRow): Markup =>
    html`<tr>
      <th scope="row" title="${name}">${name}</th>
      ${chances.map((one, at) => cell(one, at === marked, out?.[at]))}
    </tr>`;
  const look = numbered ? kind : columns.length > COLUMNS.upright ? 'upright' : '';
  return table(`heat ${look}`, [html`<th></th>`, ...columns.map(heading)], rows.map(row));
}

/** Each row is led by its name. */
export function plainTable(columns: readonly string[], rows: readonly Content[][]): Markup {
  const row = ([name, ...cells]: Content[]): Markup =>
    html`<tr>
      <th scope="row">${name}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return table(
    'plain',
    columns.map((name) => html`<th scope="col">${name}</th>`),
    rows.map(row),
  );
}

/** Names and their chances, each over a bar that is full at `most`. */
export function barList(items: readonly { name: Content; chance: number }[], most = 1): Markup {
  const item = ({ name, chance }: (typeof items)[number]): Markup =>
    html`<li style="--p:${(chance / most).toFixed(3)}"><span>${name}</span><b>${share(chance)}</b></li>`;
  return html`<ol class="bars">
    ${items.map(item)}
  </ol>`;
}
