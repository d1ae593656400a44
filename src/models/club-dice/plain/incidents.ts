import { KEEPER } from '../formations.js';
import { FEWEST_PLAYERS, MOST_ADDED_MINUTES } from '../numbers.js';
import type { ClubMatch } from './match.js';
import type { Side } from './side.js';
import { replace } from './substitutions.js';

/** A lost goalkeeper's place goes to the last outfield player, and then to a reserve goalkeeper if one can come on. */
function goShort(match: ClubMatch, side: Side, shirt: number): void {
  side.lose(shirt);
  if (shirt === KEEPER && replace(match, side, KEEPER, false)) return;
  if (shirt === KEEPER) match.say?.(`${side.pitch[KEEPER]!.player.name} (${side.name}) goes in goal.`);
  match.updateMacro();
}

export function injure(match: ClubMatch, side: Side): void {
  const shirt = side.standIn(match.consult('Injured', match.chartsOf(side).injured, side));
  const { name } = side.pitch[shirt]!.player;
  if (match.consult('Injury', match.charts.injury) === 'plays on') {
    match.say?.(`${name} (${side.name}) is hurt, but plays on.`);
    return;
  }
  match.events.injuries++;
  match.added = Math.min(match.added + 1, MOST_ADDED_MINUTES);
  match.say?.(`${name} (${side.name}) is injured.`);
  if (replace(match, side, shirt)) return;
  if (side.shirts.length === FEWEST_PLAYERS) {
    match.say?.(`${side.name} can spare nobody, so ${name} stays on.`);
    return;
  }
  match.say?.(`${name} leaves and cannot be replaced: ${side.name} are down to ${side.shirts.length - 1}.`);
  goShort(match, side, shirt);
}

/** `side` has committed the foul. */
export function book(match: ClubMatch, side: Side): void {
  const card = match.consult('Booking', match.charts.booking);
  if (card === 'no card' || side.shirts.length === FEWEST_PLAYERS) {
    match.say?.(`Foul by ${side.name}. No card.`);
    return;
  }
  const shirt = side.standIn(match.consult('Booked', match.chartsOf(side).booked, side));
  const offender = side.pitch[shirt]!;
  const { name } = offender.player;
  if (card === 'yellow' && offender.yellows === 0) {
    offender.yellows++;
    match.say?.(`Yellow card for ${name} (${side.name}).`);
    return;
  }
  if (card === 'yellow' && match.consult('Second yellow', match.charts.secondYellow) === 'warning') {
    match.say?.(`${name} (${side.name}), already booked, gets a last warning.`);
    return;
  }
  const other = match.opponent(side);
  if (side.reds + other.reds === 0) {
    match.events.goalsBeforeRedFor += side.goals;
    match.events.goalsBeforeRedAgainst += other.goals;
  }
  if (card === 'yellow') match.events.secondYellows++;
  offender.reds++;
  side.reds++;
  match.say?.(`RED CARD! ${name} (${side.name}) is sent off${card === 'yellow' ? ' for a second yellow' : ''}.`);
  goShort(match, side, shirt);
}
