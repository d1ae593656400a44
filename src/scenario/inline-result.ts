import { InputError, type Place } from '../core/errors.js';
import type { Score } from '../format/match-model.js';
import type { ResultRow } from '../format/result-row.js';
import { parseDay } from '../input/dates.js';
import { checkResult, parseGoals } from '../input/results/result-check.js';
import type { ResultFile } from './document/schema.js';

/** A result written in the scenario, with `score: 2-1` or with the columns of a results file. */
export function inlineResult(written: ResultFile, place: Place, order?: string): ResultRow {
  const team = (side: 'home' | 'away'): string => {
    const [name, other] = [written[side], written[`${side}_team`]].filter((given) => given !== undefined);
    if (name !== undefined && other === undefined) return name;
    throw new InputError(`a result needs one ${side} team. Give it as "${side}".`, place);
  };
  const pair = (column: 'score' | 'score_90' | 'penalties', text: string | undefined): Score | undefined => {
    const [home, away] = [written[`home_${column}`], written[`away_${column}`]];
    if (home === undefined && away === undefined) return text === undefined ? undefined : parseScore(text, place);
    if (home !== undefined && away !== undefined && text === undefined) return [home, away];
    throw new InputError(`give both home_${column} and away_${column}, or write the pair once, as 2-1.`, place);
  };
  const row: ResultRow = {
    place,
    date: written.date && parseDay(written.date, place, order),
    home: team('home'),
    away: team('away'),
    score: pair('score', written.score),
    score90: pair('score_90', written['score-90']),
    penalties: pair('penalties', written.penalties),
    winner: written.winner,
    stage: written.stage,
    neutral: written.neutral,
    competition: written.competition,
  };
  checkResult(row);
  return row;
}

function parseScore(text: string, place: Place): Score {
  const goals = /^(\d{1,3})\s*[-–:]\s*(\d{1,3})$/.exec(text);
  if (goals) return [parseGoals(goals[1]!, 'the score', place), parseGoals(goals[2]!, 'the score', place)];
  throw new InputError(`"${text}" is not a score. Write it as 2-1.`, place);
}
