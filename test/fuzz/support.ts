import fc from 'fast-check';
import { InputError } from '../../src/core/errors.js';

/** `FUZZ_SEED` and `FUZZ_TIMES` widen the search. */
export function settings(numRuns: number) {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: numRuns * Number(process.env.FUZZ_TIMES ?? 1) };
}

const AWKWARD = [
  ...' \t\n,;:|"\'()[]{}<>=+-*/\\.#%&!?_\0é–\u202b\u0301\ud800'.split(''),
  ...'0 1 -1 99 256 1e999 0.5 4294967296 99999999999999999999 NaN null true ~ [] {} __proto__ constructor'.split(' '),
];
const piece = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...AWKWARD, '') },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 6 }) },
  { weight: 1, arbitrary: fc.constantFrom(...AWKWARD).map((text) => text.repeat(900)) },
);

/** Sound texts with a few words or marks replaced, added or moved, which get further into a parser than noise does. */
export function damaged(...samples: string[]) {
  const at = fc.noBias(fc.nat(2 ** 20));
  const edit = fc.tuple(at, fc.oneof(piece, at), fc.boolean());
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) => {
      const tokens: string[] = sample.match(/\w+|\s+|[^]/g) ?? [];
      for (const [where, put, replaces] of edits) {
        const token = typeof put === 'string' ? put : tokens[put % tokens.length]!;
        tokens.splice(where % (tokens.length + 1), Number(replaces), token);
      }
      return tokens.join('');
    });
}

/** Fails if `parse` throws anything but an InputError. */
export function survives<Input>(inputs: fc.Arbitrary<Input>, runs: number, parse: (input: Input) => unknown) {
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await parse(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  return fc.assert(property, { ...settings(runs), endOnFailure: true });
}
