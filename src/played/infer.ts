import { InputError, type Warn } from '../core/errors.js';
import type { Format, Step, TeamId } from '../format/format.js';
import type { Precedence } from '../format/match-model.js';
import { drawOrders, permutations, reopenDraw } from './draw-orders.js';
import { type Orders, type PlacingTask, type Walk, walk } from './walk.js';
import { whyUnplaced } from './why-unplaced.js';

/** Ends the search for lots and draws that fit. Real tournaments need a few dozen tries. */
const MOST_TRIES = 2000;

/** The outcome of a draw, or of lots among some level teams. */
interface Guess {
  step: string;
  order: TeamId[];
}

/**
 * Places every row. Where rows wait on lots or a draw that no ruling gives, it finds an outcome under which they
 * all have a place, and keeps only as much of it as they need.
 */
export function placeEveryRow(placing: PlacingTask, stated: Orders, warn: Warn): { format: Format; walked: Walk } {
  let nearest = walk(placing, stated);
  let fault: InputError | undefined;
  let tries = 0;
  const attempt = (guesses: readonly Guess[]): Walk | undefined => {
    try {
      return walk(placing, withGuesses(stated, guesses));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
      return undefined;
    }
  };
  const search = (guesses: Guess[], walked: Walk | undefined): Guess[] | undefined => {
    if (!walked) return undefined;
    if (walked.unplaced.placed.size > nearest.unplaced.placed.size) nearest = walked;
    if (isComplete(walked)) return guesses;
    for (const guess of nextGuesses(walked, placing.precedence)) {
      if (++tries > MOST_TRIES) break;
      const found = search([...guesses, guess], attempt([...guesses, guess]));
      if (found) return found;
    }
    return undefined;
  };
  let guesses = search([], nearest);
  if (!guesses) throw fault ?? whyUnplaced(nearest, placing);

  let walked = nearest;
  for (const guess of guesses.toReversed()) {
    // Of three level teams, the rows may show only who came first.
    for (let named = 0; named < guess.order.length - 1; named++) {
      const shorter: Guess[] = guesses.flatMap((other) => {
        if (other !== guess) return [other];
        return named === 0 ? [] : [{ ...guess, order: guess.order.slice(0, named) }];
      });
      const without = attempt(shorter);
      if (!without || !isComplete(without)) continue;
      [guesses, walked] = [shorter, without];
      break;
    }
  }
  let format: Format = { ...placing.format, steps: walked.steps };
  for (const { step: name, order } of guesses) {
    const step = walked.steps.find((other) => other.name === name)!;
    const open = step.kind === 'draw' ? order.filter((team) => !playsAfter(walked, step, team)) : [];
    if (step.kind === 'draw' && open.length > 1) format = reopenDraw(format, step, open);
    const teams = order.filter((team) => open.length < 2 || !open.includes(team)).map((team) => placing.names[team]);
    const what = step.kind === 'draw' ? name : `the order of the level teams in ${name}`;
    warn(`No ruling gives ${what}, so it is taken from the results that follow: ${teams.join(', ')}.`);
  }
  return { format, walked };
}

function isComplete({ unplaced }: Walk): boolean {
  return unplaced.left().length === 0;
}

function withGuesses(stated: Orders, guesses: readonly Guess[]): Orders {
  const orders = new Map(stated);
  for (const { step, order } of guesses) {
    const before = orders.get(step);
    orders.set(step, { ...before, order: [...(before?.order ?? []), ...order] });
  }
  return orders;
}

/** The outcomes of the first open lots or draw that hold a team with a row to place, or one that a pool waits for. */
function* nextGuesses(walked: Walk, precedence: Precedence | undefined): Generator<Guess> {
  const { steps, prospects, unplaced, orders } = walked;
  const waiting = new Set(unplaced.left().flatMap(({ home, away }) => [home, away]));
  for (const { entrants } of steps.filter(({ kind }) => kind === 'pool')) {
    for (const team of prospects.anyOf(entrants)) waiting.add(team);
  }
  const matters = (teams: readonly TeamId[]): boolean => teams.some((team) => waiting.has(team));
  for (const step of steps) {
    const ruled = orders.get(step.name)?.order ?? [];
    let options: Iterable<TeamId[]> | undefined;
    if (step.kind === 'draw') {
      const hat = prospects.anyOf(step.entrants);
      if (!step.given && hat.length === step.entrants.length && matters(hat)) options = drawOrders(step, walked);
    } else {
      const level = prospects.level.get(step)?.find((teams) => matters(teams) && !ruled.includes(teams[0]!));
      options =
        level &&
        permutations(precedence ? level.toSorted((a, b) => precedence.values[b]! - precedence.values[a]!) : level);
    }
    if (!options) continue;
    for (const order of options) yield { step: step.name, order };
    return;
  }
}

function playsAfter({ steps, unplaced }: Walk, step: Step, team: TeamId): boolean {
  const later = new Set(steps.slice(steps.indexOf(step)).map(({ name }) => name));
  return [...unplaced.placed].some(([{ home, away }, { name }]) => later.has(name) && [home, away].includes(team));
}
