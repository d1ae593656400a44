import { InputError } from '../core/errors.js';
import { BLOCK_RUNS } from '../core/stream.js';
import type { Tally } from '../core/tally.js';
import type { Job, Played } from './crew.js';
import { runsIn, type Span } from './spans.js';

export interface Task extends Job {
  span: Span;
}

/** An error loses its class between threads, so bad input travels as a value. */
export type Answer = Played | { badInput: string };

/** Plays `runs` runs from the start of a block. The tally's arrays become the caller's. */
export interface Player {
  play(seed: bigint, firstBlock: number, runs: number): Tally;
}

/** A cluster worker may serve several runs by turns, and a player is costly to make. */
const PLAYERS_KEPT = 3;
/** Smaller tallies are copied between threads, which spares a short run the loading of piscina in each. */
const CELLS_WORTH_MOVING = 20_000;

export function playSpan(player: Player, seed: string, span: Span): Played {
  const started = performance.now();
  const tally = player.play(BigInt(seed), span.from / BLOCK_RUNS, runsIn(span));
  return { tally, seconds: (performance.now() - started) / 1000 };
}

/** The default export of a worker file, from the function that makes a player out of a job's data. */
export function taskHandler(createPlayer: (data: string) => Promise<Player>): (task: Task) => Promise<unknown> {
  const players: { data: string; player: Player }[] = [];
  return async ({ data, seed, span }) => {
    try {
      let player = players.find((kept) => kept.data === data)?.player;
      if (!player) {
        player = await createPlayer(data);
        if (players.push({ data, player }) > PLAYERS_KEPT) players.shift();
      }
      return await handOver(playSpan(player, seed, span));
    } catch (error) {
      if (error instanceof InputError) return { badInput: error.message } satisfies Answer;
      throw error;
    }
  };
}

async function handOver(played: Played): Promise<unknown> {
  const arrays = Object.values(played.tally.grids).flatMap(({ cells, counts }) => [cells, counts]);
  if (arrays.reduce((length, array) => length + array.length, 0) < 2 * CELLS_WORTH_MOVING) return played;
  const { move, transferableSymbol, valueSymbol } = await import('piscina');
  const buffers = new Set(arrays.filter(({ length }) => length > 0).map(({ buffer }) => buffer));
  return move({ [transferableSymbol]: [...buffers], [valueSymbol]: played } as never);
}
