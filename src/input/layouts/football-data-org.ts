import { isMapping } from '../../core/mapping.js';
import type { Score } from '../../format/format.js';
import { isMissing, toNumber } from '../cells.js';
import type { ResultsText, WrittenMatch } from './fields.js';
import { cellOfJson, fieldsOf } from './json-values.js';

const STAGES: Record<string, string> = { REGULAR_SEASON: '', LAST_32: 'Round of 32', LAST_16: 'Round of 16' };

/** Version 4 of the API names the sides `home` and `away`, and version 2 `homeTeam` and `awayTeam`. */
function goalsOf(value: unknown): Score | undefined {
  const { home, away, hometeam, awayteam } = fieldsOf(value);
  const goals = [home ?? hometeam, away ?? awayteam].map(cellOfJson);
  return goals.every(isMissing) ? undefined : (goals.map(toNumber) as Score);
}

function less(score: Score, part: Score): Score {
  return [score[0] - part[0], score[1] - part[1]];
}

/** `extraTime` is the goals of extra time alone. `fullTime` counts them, and in most replies the shoot-out's too. */
function scoresOf(score: Record<string, unknown>): Pick<WrittenMatch, 'score' | 'score_90' | 'penalties'> {
  const [full, regular, extra, penalties] = [score.fulltime, score.regulartime, score.extratime, score.penalties].map(
    goalsOf,
  );
  if (!full) return {};
  const withoutKicks = penalties && less(full, penalties);
  let final = withoutKicks && Math.min(...withoutKicks) >= 0 && full[0] !== full[1] ? withoutKicks : full;
  if (regular) final = [regular[0] + (extra?.[0] ?? 0), regular[1] + (extra?.[1] ?? 0)];
  const after90 = extra && score.duration !== 'REGULAR' ? less(final, extra) : undefined;
  return { score: cellOfJson(final), score_90: cellOfJson(after90), penalties: cellOfJson(penalties) };
}

/** A reply of football-data.org's `matches` resource. */
export function footballDataOrgMatches({ file, json }: ResultsText): WrittenMatch[] | undefined {
  const root = fieldsOf(json?.value);
  const listed: unknown = root.matches ?? json?.value;
  if (
    !Array.isArray(listed) ||
    !listed.some((match) => 'utcdate' in fieldsOf(match) && isMapping(fieldsOf(match).hometeam))
  )
    return undefined;

  return listed.map((value: unknown) => {
    const match = fieldsOf(value);
    const score = fieldsOf(match.score);
    const stage = cellOfJson(match.stage);
    const inWords = (code: string): string => code.replaceAll('_', ' ');
    return {
      place: { file, line: json!.lineOf.get(value) },
      date: cellOfJson(match.utcdate),
      home_team: cellOfJson(match.hometeam),
      away_team: cellOfJson(match.awayteam),
      ...(match.status !== 'POSTPONED' && scoresOf(score)),
      winner: match.status === 'AWARDED' ? /^(HOME|AWAY)_TEAM$/.exec(cellOfJson(score.winner))?.[1] : undefined,
      round: STAGES[stage] ?? inWords(stage),
      match_day: cellOfJson(match.matchday),
      group: inWords(cellOfJson(match.group)).replace(/^regular season$/i, ''),
      status: inWords(cellOfJson(match.status)),
      season: cellOfJson(fieldsOf(match.season).startdate).slice(0, 4),
      competition: cellOfJson(match.competition ?? root.competition),
    };
  });
}
