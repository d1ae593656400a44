import type { Keys } from '../../input/document.js';
import type { StageFile } from '../document/stage-schema.js';
import type { Draft } from './draft.js';
import { isBye, roundName, sidesOf } from './references.js';
import { addDraw, addRound, pairUp, type TieRules, type WrittenTie } from './round.js';
import type { Seats } from './seats.js';

/** Compiles a `ties` stage: one round. */
export function compileTies(draft: Draft, seats: Seats, file: StageFile, at: Keys): void {
  const { pairings, loose } = entriesOf(draft, seats, file, 'ties', at);
  const slots = pairings.flatMap(({ sides }) => sides);
  const ties = loose ? Math.ceil(slots.length / 2) : pairings.length;
  const name = file.name ?? roundName(2 * ties);
  const paired = loose ? pairUp(file.draw ? addDraw(draft, `${name} draw`, slots, at) : slots, ties, at) : pairings;
  addRound(draft, name, paired, file, at);
}

/** Compiles a `knockout`: every round from the written one to the final. */
export function compileKnockout(draft: Draft, seats: Seats, file: StageFile, at: Keys): void {
  const { pairings, loose } = entriesOf(draft, seats, file, 'knockout', at);
  let slots = pairings.flatMap(({ sides }) => sides);
  const written = loose ? Math.ceil(slots.length / 2) : pairings.length;
  const rounds = 33 - Math.clz32(Math.max(written, 1) - 1);
  const first = 1 << (rounds - 1);
  if (!file.draw && (loose ? slots.length !== 2 * first : written !== first)) {
    const has = loose ? `${slots.length} teams` : `${written} ties`;
    const message = `a bracket starts with 1, 2, 4, 8... ties, and this has ${has}.`;
    throw draft.fault(`${message} Add byes, as "Sweden v bye", or "draw: true".`, [...at, 'knockout']);
  }
  if ((file.rounds?.length ?? 0) > rounds) {
    throw draft.fault(`"rounds" has ${file.rounds!.length} names for ${rounds} rounds. Remove some.`, [
      ...at,
      'rounds',
    ]);
  }
  if (file['third-place'] && slots.length < 4) {
    throw draft.fault('a third-place match needs two semi-finals. Remove "third-place".', [...at, 'third-place']);
  }
  if (file.name !== undefined && file.rounds) {
    throw draft.fault('"name" and "rounds" both name the first round. Keep one.', [...at, 'name']);
  }

  const names = file.rounds ?? [file.name];
  for (let round = 0, ties = first; ties >= 1; round++, ties /= 2) {
    const name = names[round] ?? roundName(2 * ties);
    const drawn = round === 0 ? file.draw : file.draw === true && (ties > 1 || hasHomeSide(finalRules(file)));
    if (drawn) slots = addDraw(draft, `${name} draw`, slots, at);
    const paired = round === 0 && !loose ? pairings : pairUp(slots, ties, at);
    const { winners, losers } = addRound(draft, name, paired, ties === 1 ? finalRules(file) : file, at);
    if (ties === 2 && file['third-place']) addRound(draft, 'Third place', pairUp(losers, 1, at), finalRules(file), at);
    slots = winners;
  }
}

function hasHomeSide({ home, legs }: TieRules): boolean {
  return home ?? legs === 2;
}

/** A final of one leg after two-legged rounds is on neutral ground, unless it says otherwise. */
function finalRules(file: StageFile): TieRules {
  const { final } = file;
  const changesLegs = final?.legs !== undefined && final.legs !== (file.legs ?? 1);
  return changesLegs ? { 'extra-time': file['extra-time'], ...final } : { ...file, ...final };
}

/** What a round lists. `loose` entries are teams still to be paired, not ties. */
function entriesOf(
  draft: Draft,
  seats: Seats,
  file: StageFile,
  kind: 'ties' | 'knockout',
  at: Keys,
): { pairings: WrittenTie[]; loose: boolean } {
  const written = file[kind]!;
  const entries = (typeof written === 'string' ? [written] : written).map(sidesOf);
  const loose = entries.every((sides) => sides.length === 1);
  if (file.draw && !loose) {
    throw draft.fault('"draw" makes the pairs, so list the teams one by one, or remove it.', [...at, 'draw']);
  }
  const pairings = entries.map((entry, index): WrittenTie => {
    const here = [...at, kind, index];
    if (loose) return { sides: seats.many(entry[0]!, here), at: here };
    const sides = entry.filter((side) => !isBye(side));
    if (entry.length > 2 || sides.length === 0) {
      throw draft.fault(`"${entry.join(' v ')}" is not a tie. Write two sides, as "1A v 2B" or "Sweden v bye".`, here);
    }
    if (sides.length === 1) return { sides: [seats.one(sides[0]!, here)], at: here };
    return { sides: sides.map((side, which) => seats.side(side, sides[1 - which]!, here)), at: here };
  });
  if (loose && !file.draw && kind === 'ties' && pairings.flatMap(({ sides }) => sides).length % 2 === 1) {
    throw draft.fault('an odd number of teams cannot be paired. Write the ties, with "Sweden v bye".', [...at, kind]);
  }
  return { pairings, loose };
}
