import { isMapping } from '../../core/mapping.js';

/** An object's fields, which `readJson` has in lower case. Anything else has none. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return isMapping(value) ? value : {};
}

/** A value as a table's cell would hold it: a team by its name, and a pair of goals as 2-1. */
export function cellOfJson(value: unknown): string {
  if (Array.isArray(value))
    return value.every((goals) => goals === null || goals === undefined) ? '' : value.map(cellOfJson).join('-');
  if (isMapping(value)) return cellOfJson(value.name);
  return value === null || value === undefined
    ? ''
    : String(value as string | number | boolean)
        .normalize('NFC')
        .trim();
}
