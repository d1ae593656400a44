import { chancesOf } from '../../shared/charts/chart.js';
import {
  type ChainOdds,
  cornerOdds,
  followed,
  looseBallOdds,
  merged,
  type SettledBall,
  shotOdds,
} from '../charts/chains.js';
import { type Action, type Charts, COLUMNS, reboundShot, type Shot } from '../charts/charts.js';
import * as at from './layout.js';

/**
 * Consecutive rolls that need nothing of the sides, multiplied out into one exact distribution. An outcome is packed
 * as the layout says, and so parts of it add. It fits a double, since a chain is cut before its counts grow large.
 */
export interface OutcomeOdds {
  segment: ChainOdds<number>;
  saved: ChainOdds<number>;
  corner: ChainOdds<number>;
  rebound: ChainOdds<number>;
}

const SHOT = 0x1_0000;
const CORNER = SHOT * 0x1_0000;
const PENALTY = CORNER * 0x1_0000;

/** Corners and rebounds that one draw follows. Any more are left to come, and the kernel draws again for them. */
const LINKS = 2;

function plus(odds: ChainOdds<number>, part: number): ChainOdds<number> {
  return odds.map(([outcome, chance]) => [outcome + part, chance]);
}

export function outcomeOdds(charts: Charts): OutcomeOdds {
  const known = new Map<string, ChainOdds<number>>();
  const link = (ball: SettledBall, links: number): ChainOdds<number> => {
    if (ball === 'over' || ball === 'own goal') return [[ball === 'over' ? at.NOTHING : at.OWN_GOAL, 1]];
    if (links === 0) return [[ball === 'corner' ? at.CORNER_TO_COME : at.REBOUND_TO_COME, 1]];
    const key = `${ball} ${links}`;
    if (!known.has(key)) {
      const corner = (): ChainOdds<number> =>
        plus(
          followed(cornerOdds(charts), (next) => play(next, links - 1)),
          CORNER,
        );
      known.set(key, merged(ball === 'corner' ? corner() : shoot(reboundShot(charts), links - 1)));
    }
    return known.get(key)!;
  };
  const shoot = (shot: Shot, links: number): ChainOdds<number> => {
    const onTarget =
      at.SHOT_ON_TARGET + COLUMNS.indexOf(shot.column) + ((shot.value + at.VALUE_BIAS) << at.VALUE_SHIFT);
    const odds = followed(shotOdds(charts, shot), (ball) =>
      ball === 'on target' ? [[onTarget, 1]] : link(ball, links),
    );
    return plus(odds, SHOT + (shot.column === 'penalty' ? PENALTY : 0));
  };
  const play = (action: Action, links: number): ChainOdds<number> => {
    if (action.kind === 'shot') return shoot(action, links);
    if (action.kind === 'corner') return link('corner', links);
    if (action.kind === 'nothing') return [[at.NOTHING, 1]];
    const kinds = { leaves: at.INJURY, 'plays on': at.NOTHING, yellow: at.YELLOW, red: at.RED, 'no card': at.NOTHING };
    return chancesOf<keyof typeof kinds>(charts[action.kind]).map(([result, chance]) => [kinds[result], chance]);
  };
  const segment = followed(
    charts.action.map((section): [typeof section, number] => [section, 1 / charts.action.length]),
    ({ clock, action }) => {
      const odds = followed('dice' in action ? chancesOf(action) : [[action.result, 1]], (next) => play(next, LINKS));
      return plus(odds, (clock.result === '***' ? 0 : clock.result) << at.CLOCK_SHIFT);
    },
  );
  return {
    segment: merged(segment),
    saved: merged(followed(looseBallOdds(charts, charts.saved), (ball) => link(ball, LINKS))),
    corner: link('corner', LINKS),
    rebound: link('rebound', LINKS),
  };
}
