import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Scoreline } from '../../src/format/match-model.js';
import { Arena } from '../../src/kernel/arena.js';
import { ScoreOdds } from '../../src/kernel/play/score-lookups.js';
import { loadPrimitives } from '../../src/kernel/primitives.js';

// Laws: each structure is read back from memory, and every draw it can be given is accounted for.

const goals = fc.oneof({ arbitrary: fc.nat(5), weight: 4 }, fc.nat(17), fc.nat(255));
const weight = fc.oneof(
  fc.integer({ min: 1, max: 4 }),
  fc.integer({ min: 0, max: 30 }).map((power) => Math.exp(-power)),
);
const distributions = fc
  .uniqueArray(fc.tuple(goals, goals, weight), {
    minLength: 1,
    maxLength: 300,
    size: 'max',
    selector: ([x, y]) => `${x}-${y}`,
  })
  .chain((scores) => fc.constantFrom(scores, scores.slice(0, 1), scores.slice(0, 4), scores.slice(0, 20)))
  .map((scores): Scoreline[] => {
    const total = scores.reduce((sum, score) => sum + score[2], 0);
    return scores.map(([x, y, share]) => ({ goals: [x, y], probability: share / total }));
  });

class Chances extends Map<string, number> {
  add(x: number, y: number, chance: number) {
    if (chance > 0) this.set(`${x}-${y}`, (this.get(`${x}-${y}`) ?? 0) + chance);
  }

  addLookup(arena: Arena, lookup: number, table: number, chance: number) {
    const codes = [...arena.bytes.subarray(lookup, lookup + 256)].filter((code) => code !== 0xff);
    for (const code of codes) this.add(code >> 4, code & 15, chance / 256);
    this.addAliasTable(arena, table, chance * (1 - codes.length / 256));
  }

  addAliasTable({ bytes, words }: Arena, name: number, chance: number) {
    const cellSize = 2 ** (name & 31);
    for (let cell = 0, at = name & ~31; cell < 2 ** 32 / cellSize; cell++, at += 8) {
      const below = (words[at / 4]! >>> 0) - cell * cellSize;
      this.add(bytes[at + 4]!, bytes[at + 5]!, (chance * below) / 2 ** 32);
      this.add(bytes[at + 6]!, bytes[at + 7]!, (chance * (cellSize - below)) / 2 ** 32);
    }
  }
}

const readers: Record<string, (arena: Arena, odds: ScoreOdds, chances: Chances) => void> = {
  'an alias table': (arena, odds, chances) => chances.addAliasTable(arena, odds.storeAliasTable(), 1),
  'a lookup': (arena, odds, chances) => {
    const lookup = arena.reserve(256);
    chances.addLookup(arena, lookup, odds.storeLookup(lookup).storeAliasTable(), 1);
  },
  thresholds: (arena, odds, chances) => {
    const { thresholds, likely, lookup, table } = odds.storeThresholds();
    const signed = new Int8Array(arena.bytes.buffer, thresholds);
    let escapes = 0;
    for (let draw = -128; draw < 128; draw++) {
      const past = Array.from({ length: likely }, (_, at) => signed[16 * (2 + at)]!).filter(
        (last) => draw > last,
      ).length;
      if (past === likely) escapes++;
      else chances.add(signed[past]!, signed[16 + past]!, 1 / 256);
    }
    chances.addLookup(arena, lookup, table, escapes / 256);
  },
};

test.each(Object.keys(readers))('%s rounds no probability by 2^-31, and gives no impossible score', (name) => {
  const kernel = loadPrimitives();
  const arena = new Arena(kernel);
  const odds = new ScoreOdds(kernel, arena);
  fc.assert(
    fc.property(distributions, (scorelines) => {
      const chances = new Chances();
      readers[name]!(arena, odds.fill(scorelines), chances);
      const errors = scorelines.map(({ goals, probability }) =>
        Math.abs((chances.get(goals.join('-')) ?? 0) - probability),
      );
      expect(Math.max(...errors)).toBeLessThan(2 ** -31);
      for (const { goals } of scorelines) chances.delete(goals.join('-'));
      expect([...chances.keys()]).toEqual([]);
    }),
    { seed: 1974, numRuns: 300 },
  );
});
