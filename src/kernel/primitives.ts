import { readFileSync } from 'node:fs';
import { packageFile } from '../core/package-files.js';

/** A place in the kernel's memory. */
export type Address = number;

type Primitive<Result = void> = (...numbers: number[]) => Result;

/** The exports of `assembly/index.ts`, where each is documented. Their `bool` arrives as 0 or 1. */
export type Primitives = { memory: WebAssembly.Memory } & Record<
  'HEAP' | 'GENERATOR' | 'BYTE_STRIDE' | 'KEY_STRIDE' | 'LINE_STRIDE',
  { value: number }
> &
  Record<
    'playKnownPairing' | 'keepChangedChunks' | 'countEveryScore' | 'countSomeScores' | 'emptyCounters' | 'emptyScores',
    Primitive<number>
  > &
  Record<
    | 'drawWords'
    | ('sampleAnyPairing' | 'sampleSomeLanes' | 'sampleShootOuts')
    | (
        | 'startKey'
        | 'addUpTable'
        | 'addUpMiniTables'
        | 'weighLine'
        | 'weighAverages'
        | 'addTeamValue'
        | 'addWhereSameTeam'
      )
    | (
        | 'startRanking'
        | 'splitGroupOfFour'
        | 'splitLevelTeams'
        | 'openEveryChunk'
        | 'limitKeys'
        | 'levelAcross'
        | 'drawLots'
      )
    | ('placeTeams' | 'allocateTeams')
    | ('compareScores' | 'compareAggregates' | 'breakLevel' | 'sendOn' | 'keepActive')
    | ('layOutPages' | 'countLanes' | 'countTeams' | 'countKeys' | 'addExtraGoals' | 'countTotals'),
    Primitive
  >;

let compiled: WebAssembly.Module | undefined;

/** A fresh kernel with a memory of its own. */
export function loadPrimitives(): Primitives {
  compiled ??= new WebAssembly.Module(readFileSync(packageFile('dist/kernel/kernel.wasm')));
  return new WebAssembly.Instance(compiled).exports as unknown as Primitives;
}
