import type { Chart } from '../charts/chart.js';
import { type Action, assistChart, type LooseBall, reboundShot, type Shot } from '../charts/charts.js';
import { inWords } from '../charts/describe.js';
import { KEEPER } from '../formations.js';
import { scoringSum } from '../rules.js';
import { QUARTERS } from '../tallies.js';
import type { ClubMatch } from './match.js';
import type { Appearance, Side } from './side.js';

/** The centre-backs' shirt, to which an own goal off a defender or the woodwork is put down. */
const CENTRE_BACK = 2;

const MISSES = {
  missed: 'misses',
  'bad miss': 'flies high and wide',
  'near miss': 'is a near miss',
  woodwork: 'hits the woodwork',
  blocked: 'is blocked',
};

function score(match: ClubMatch, side: Side): void {
  const { events } = match;
  side.goals++;
  events[QUARTERS[Math.ceil(match.minute / 15) - 1]!]++;
  const moreReds = side.reds - match.opponent(side).reds;
  if (moreReds !== 0) events[moreReds > 0 ? 'goalsAfterRedFor' : 'goalsAfterRedAgainst']++;
}

/** Settles a ball that was saved, blocked or hit the woodwork. Returns what follows, if anything. */
function looseBall(
  match: ClubMatch,
  side: Side,
  name: string,
  chart: Chart<LooseBall>,
  shirt: number,
): Action | undefined {
  let ball = match.consult(name, chart);
  if (ball === 'own goal?') ball = match.consult('Own goal', match.charts.ownGoal);
  if (ball === 'corner') return { kind: 'corner' };
  if (ball === 'rebound') return reboundShot(match.charts);
  if (ball === 'own goal') {
    const defence = match.opponent(side);
    const unlucky = defence.pitch[defence.standIn(shirt)]!;
    unlucky.ownGoals++;
    match.events.ownGoals++;
    score(match, side);
    match.say?.(`GOAL! It goes in off ${unlucky.player.name} (${defence.name}), an own goal. ${match.scoreline}`);
  }
  return undefined;
}

/** A chart that names the shooter as his own passer means that he made the chance himself. */
function identify(match: ClubMatch, side: Side, { column }: Shot): { shooter: Appearance; passer?: Appearance } {
  if (column === 'penalty') return { shooter: side.pitch[side.takers()[0]!]! };
  const charts = match.chartsOf(side);
  const shirt = side.standIn(match.consult('Shooter', charts.shooter[column], side));
  const assist = match.consult('Assist', assistChart(charts, column, shirt), side);
  const from = assist === null ? shirt : side.standIn(assist);
  return { shooter: side.pitch[shirt]!, passer: from === shirt ? undefined : side.pitch[from] };
}

function aim(match: ClubMatch, { column }: Shot): keyof typeof MISSES | 'on target' {
  const result = match.consult(match.tell ? `Shot, ${inWords(column)} column` : '', match.charts.shot[column]);
  if (result === 'close') return match.consult('Close', match.charts.close);
  return result === 'defender' ? match.consult('Defender', match.charts.defender) : result;
}

function beatsKeeper(match: ClubMatch, side: Side, { player }: Appearance, { value }: Shot): boolean {
  const adj = side === match.home ? match.macro.homeAdj : match.macro.awayAdj;
  const sum = scoringSum(player.shot[side.card], value, adj);
  const roll = match.dice.roll(20);
  match.show?.(
    `SHOT ${player.shot[side.card]}, value ${value}, ADJ ${adj}: sum ${sum}; d20 ${roll}: ${roll <= sum ? 'goal' : 'saved'}`,
  );
  return roll <= sum;
}

function shoot(match: ClubMatch, side: Side, shot: Shot): Action | undefined {
  const { charts, events } = match;
  const { shooter, passer } = identify(match, side, shot);
  const attempt = (): string => `${shooter.player.name} (${side.name}): ${`${shot.name} ${shot.note}`.trim()}`;
  const pass = (label: string): string => (passer ? ` ${label}: ${passer.player.name}.` : '');
  shooter.shots++;
  events.shots++;
  if (shot.column === 'penalty') events.penalties++;

  const result = aim(match, shot);
  if (result === 'on target') {
    side.onTarget++;
    events.onTarget++;
    if (beatsKeeper(match, side, shooter, shot)) {
      shooter.goals++;
      if (shot.column === 'penalty') shooter.penalties++;
      if (passer) passer.assists++;
      events.substituteGoals += shooter.subAppearances;
      score(match, side);
      match.say?.(`GOAL! ${attempt()}.${pass('Assist')} ${match.scoreline}`);
      return undefined;
    }
  }
  if (passer) passer.keyPasses++;
  if (result === 'on target') {
    const keeper = match.opponent(side).pitch[KEEPER]!;
    keeper.saves++;
    match.say?.(`${attempt()} is saved by ${keeper.player.name}.${pass('Key pass')}`);
    return looseBall(match, side, 'Shot saved', charts.saved, KEEPER);
  }
  match.say?.(`${attempt()} ${MISSES[result]}.${pass('Key pass')}`);
  if (result === 'woodwork') return looseBall(match, side, 'Hit woodwork', charts.woodwork, CENTRE_BACK);
  return result === 'blocked' ? looseBall(match, side, 'Blocked shot', charts.blocked, CENTRE_BACK) : undefined;
}

function takeCorner(match: ClubMatch, side: Side): Action {
  side.corners++;
  match.events.corners++;
  const column = match.dice.roll(6);
  const next = match.consult(match.tell ? `Corner, d6 ${column}` : '', match.charts.corner[column - 1]!);
  match.say?.(`Corner to ${side.name}${next.kind === 'nothing' ? ', cleared' : ''}.`);
  return next;
}

/** Plays a shot or a corner, and every corner and rebound that comes of it, all in the same minute. */
export function attack(match: ClubMatch, side: Side, first: Action): void {
  let next: Action | undefined = first;
  while (next && next.kind !== 'nothing')
    next = next.kind === 'shot' ? shoot(match, side, next) : takeCorner(match, side);
}
