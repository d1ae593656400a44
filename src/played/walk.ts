import { InputError, type Place } from '../core/errors.js';
import type { Draw, Format, Pool, Step, Table, TeamId, Tie } from '../format/format.js';
import type { Precedence } from '../format/match-model.js';
import { playOffRules, tieRules } from '../reference/knockout.js';
import type { NamedRow } from './named-rows.js';
import { placeFixtures } from './place-fixtures.js';
import { type PlacedKnockout, placeKnockout } from './place-knockout.js';
import { Prospects } from './prospects.js';
import { Unplaced } from './unplaced.js';

/** By step name: a ruling's teams, and where it stands if it was stated and not inferred. */
export type Orders = ReadonlyMap<string, { order: TeamId[]; place?: Place }>;

/** All that stays the same while lots and draws are tried. */
export interface PlacingTask {
  format: Format;
  names: readonly string[];
  entries: readonly NamedRow[];
  /** The model's. Its order of level teams is the first to be tried. */
  precedence?: Precedence;
  replayFollows: (entry: NamedRow) => boolean;
}

export interface Walk {
  orders: Orders;
  /** With what is given for each. */
  steps: Step[];
  prospects: Prospects;
  unplaced: Unplaced;
  knockouts: PlacedKnockout[];
}

/**
 * Goes through the steps in order, and gives each the rows of those matches whose teams are by then certain.
 * The model's precedence is not consulted, since a later result may show that real lots fell otherwise.
 */
export function walk(placing: PlacingTask, orders: Orders): Walk {
  const { format, entries } = placing;
  const state: Walk = {
    orders,
    steps: [],
    prospects: new Prospects(format),
    unplaced: new Unplaced(entries),
    knockouts: [],
  };
  for (const { given: _replaced, ...bare } of format.steps) {
    const step = withGiven(placing, state, bare);
    state.steps.push(step);
    state.prospects.advance(step);
  }
  return state;
}

function withGiven(placing: PlacingTask, state: Walk, step: Step): Step {
  if (step.kind === 'tie') return givenTie(placing, state, step);
  if (step.kind === 'table') return givenTable(placing, state, step);
  const order = rulingOn(placing, state, step);
  if (!order) return step;
  return step.kind === 'pool' ? { ...step, given: { ruling: order } } : { ...step, given: { order } };
}

function givenTie({ format, replayFollows }: PlacingTask, { prospects, unplaced, knockouts }: Walk, tie: Tie): Tie {
  const [first, second] = tie.entrants.map((slot) => prospects.certain(slot));
  if (first === undefined || second === undefined) return tie;
  const rules = tieRules(tie, format.stages[tie.stage]!.homeSides);
  const placed = placeKnockout(rules, [first, second], unplaced, replayFollows);
  if (!placed) return tie;
  knockouts.push(placed);
  return { ...tie, given: placed.given };
}

function givenTable(placing: PlacingTask, state: Walk, bare: Table): Table {
  const { prospects, unplaced, knockouts } = state;
  const teams = bare.entrants.map((slot) => prospects.certain(slot));
  const matches = placeFixtures(bare, teams, placing.format.stages[bare.stage]!.homeSides, unplaced);
  const ruling = rulingOn(placing, state, bare);
  if (matches.length === 0 && !ruling) return bare;
  const given: Table['given'] = ruling ? { matches, ruling } : { matches };
  const table = { ...bare, given };
  // One play-off's result can make the teams of the next certain, so each is looked for afresh.
  for (const criterion of table.chain) {
    if (criterion.by !== 'play-off' || given.playOffs?.some(({ line }) => line === criterion.line)) continue;
    const due = prospects.finishedTable(table)?.due.find(({ playOff }) => playOff === criterion);
    const placed = due && placeKnockout(playOffRules(table, criterion), due.teams, unplaced, placing.replayFollows);
    if (!placed) continue;
    knockouts.push(placed);
    (given.playOffs ??= []).push(Object.assign(placed.given, { line: criterion.line }));
  }
  return table;
}

function rulingOn(
  { names }: PlacingTask,
  { orders, prospects }: Walk,
  step: Table | Pool | Draw,
): TeamId[] | undefined {
  const { order, place } = orders.get(step.name) ?? {};
  if (!order) return undefined;
  const hopefuls = prospects.anyOf(step.entrants);
  const stranger = order.find((team) => !hopefuls.includes(team));
  if (stranger !== undefined) {
    throw new InputError(`${names[stranger]} cannot be in ${step.name}. Take it out of this ruling.`, place);
  }
  if (step.kind === 'draw' && hopefuls.length > step.entrants.length) {
    throw new InputError(`the teams in ${step.name} are not yet certain. Give the results that lead to it.`, place);
  }
  if (step.kind === 'draw' && order.length < hopefuls.length) {
    throw new InputError(`${step.name} has ${hopefuls.length} teams, not ${order.length}. List them all.`, place);
  }
  return order;
}
