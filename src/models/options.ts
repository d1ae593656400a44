import { InputError } from '../core/errors.js';
import { didYouMean } from '../core/names.js';
import type { SheetContext } from './model.js';

/** Refuses any of the scenario's options that the model does not have. */
export function checkOptionNames(model: string, known: readonly string[], { options, place }: SheetContext): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const remedy = didYouMean(unknown, known) || (known.length > 0 ? ` It has ${known.join(', ')}.` : ' It has none.');
  throw new InputError(`the ${model} model has no option "${unknown}".${remedy}`, place);
}
