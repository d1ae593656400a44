import { printable } from '../../core/printable.js';
import textWidth from './text-width.js';

export interface TextColumn {
  title: string;
  /** Right, unless it says otherwise: most columns hold figures. */
  align?: 'left' | 'right';
}

/** Lines of an aligned table under a header. Cells are made printable, and measured in terminal columns. */
export function textTable(columns: readonly TextColumn[], rows: readonly (readonly (string | number)[])[]): string[] {
  const lines = [columns.map(({ title }) => title), ...rows].map((row) =>
    columns.map((_, column) => printable(String(row[column] ?? ''))),
  );
  const widths = columns.map((_, column) => Math.max(...lines.map((line) => textWidth(line[column]!))));
  return lines.map((line) =>
    line
      .map((cell, column) => {
        const padding = ' '.repeat(widths[column]! - textWidth(cell));
        return columns[column]!.align === 'left' ? cell + padding : padding + cell;
      })
      .join('  ')
      .trimEnd(),
  );
}
