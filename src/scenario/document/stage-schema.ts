import * as z from 'zod';
import { LIMITS } from '../../format/format.js';
import { MODELS } from '../../models/registry.js';

export const text = z.string().min(1).max(200);
export const path = z.string().min(1).max(4096);
const place = z.int().min(1).max(LIMITS.teams);
const seats = z.array(text).min(1);
const pair = z.union([text, z.array(text).min(1).max(2)]);
const pointsFor = z.int().min(0).max(10);
/** With at most 10 points for each of 512 matches, every total fits the `points` grid and 16 bits. */
const pointsByTeam = z.record(z.string(), z.int().min(0).max(1000));

export const MEASURES = ['points', 'wins', 'goal-difference', 'goals', 'goal-average'] as const;
/** What ends every chain, in this order, whether it says so or not: a model's own tie-breaker, then lots. */
export const CLOSING_RULES = [...MODELS.flatMap(({ precedence }) => precedence?.rule ?? []), 'lots'] as 'lots'[];
const criterionName = z.enum([...MEASURES, 'head-to-head', 'earlier-place', 'number', 'play-off', ...CLOSING_RULES]);

const criterion = z.strictObject({
  by: criterionName,
  from: place.optional().describe('Only for level teams that all lie at this place or lower'),
  across: place.optional().describe('Only for the level teams that hold this place and the next'),
  measures: z.array(z.enum(MEASURES)).min(1).max(5).optional().describe('head-to-head: what the mini-table compares'),
  again: z.boolean().optional().describe('head-to-head: a new mini-table for teams that it leaves level'),
  stage: text.optional().describe('earlier-place: the stage; by default the last one with tables'),
  name: text.optional().describe('number: what it is called'),
  values: z.record(z.string(), z.number()).optional().describe('number: a value for each team'),
  others: z.number().optional().describe('number: the value of teams that are not listed'),
  better: z.enum(['higher', 'lower']).optional().describe('number: higher by default'),
  line: place.optional().describe('play-off: between this place and the next; 1 by default'),
  drawn: z.enum(['shoot-out', 'lots', 'chain']).optional().describe('play-off: what settles it after extra time'),
});
const tiebreakers = z.array(z.union([criterionName, criterion])).max(16);

export const allocationSchema = z.strictObject({
  against: seats.describe('The opponents, such as [1A, 1B, 1C, 1D]'),
  rows: z
    .union([z.string(), z.array(z.union([text, seats]))])
    .describe('For each set that can go through, the groups whose teams meet those opponents, such as CDAB'),
});

const best = z.strictObject({
  name: text.optional(),
  place: place.optional().describe('The place in each group that is compared; 3 by default'),
  take: place.describe('How many go through'),
  tiebreakers: tiebreakers.optional().describe("By default the stage's, without head-to-head and play-offs"),
  allocation: z
    .union([path, allocationSchema])
    .optional()
    .describe('world-cup-1986, world-cup-2026, euro-2020, a file, or a table'),
});

const tieRules = {
  legs: z.int().min(1).max(LIMITS.matchesPerTeam).optional().describe('How often two teams meet'),
  home: z.boolean().optional().describe('The first-named side of each match is at home'),
  'extra-time': z.boolean().optional().describe('Extra time in a level match; by default in ties, not in tables'),
  'away-goals': z.boolean().optional().describe('Away goals settle a two-legged tie'),
};

export const stageSchema = z.strictObject({
  name: text.optional(),
  league: z.union([text, seats]).optional().describe('One table: "all", or its teams'),
  groups: z.record(z.string(), seats).optional().describe('Several tables, each with its teams'),
  knockout: z
    .union([text, z.array(pair).min(1)])
    .optional()
    .describe('A bracket: its first round, in tree order'),
  ties: z
    .union([text, z.array(pair).min(1)])
    .optional()
    .describe('One knockout round'),
  ...tieRules,
  fixtures: z.array(pair).min(1).optional().describe('Matches by team or by position in the group, such as 1 v 3'),
  points: z
    .union([pointsFor, z.strictObject({ win: pointsFor, draw: pointsFor.optional(), loss: pointsFor.optional() })])
    .optional()
    .describe('For a win; 3 by default'),
  deductions: pointsByTeam.optional().describe('Points taken from teams'),
  'starting-points': pointsByTeam.optional().describe('Points that teams start with'),
  tiebreakers: tiebreakers.optional().describe('What splits teams level on points, in order'),
  zones: z.record(z.string(), text).optional().describe('Named places, such as "Top four: 1-4" or "Relegated: last 3"'),
  best: z
    .union([best, z.array(best)])
    .optional()
    .describe('The best of one place in every group go through'),
  draw: z
    .union([z.boolean(), z.enum(['once'])])
    .optional()
    .describe('Pair the teams at random: in every round, or once'),
  draws: z.record(z.string(), seats).optional().describe('Named shuffles, whose places the stage uses'),
  rounds: z.array(text).optional().describe('Names for the rounds of a knockout, from the first'),
  'third-place': z.boolean().optional().describe('The beaten semi-finalists meet'),
  final: z.strictObject(tieRules).optional().describe('Rules that differ in the final and the third-place match'),
});

export type StageFile = z.infer<typeof stageSchema>;
export type CriterionFile = z.infer<typeof criterion>;
export type Tiebreakers = z.infer<typeof tiebreakers>;
export type BestFile = z.infer<typeof best>;
export type AllocationFile = z.infer<typeof allocationSchema>;
export type PairFile = z.infer<typeof pair>;
