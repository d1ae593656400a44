import { InputError, type Place } from '../../core/errors.js';
import { isMapping } from '../../core/mapping.js';
import type { Score } from '../../format/format.js';
import type { ResultRow } from '../../format/result-row.js';
import { cleanText } from '../cells.js';
import { readJson } from '../json.js';
import { parseGoals } from './result-check.js';

type Fields = Record<string, unknown>;

/** The files do not say who is at home. In these finals the first-named team is not. */
const NEUTRAL_FINALS = /^(?!.*qual).*\b(?:world cup|euro|copa am[eé]rica|gold cup|cup of nations|asian cup)\b/i;

/**
 * The matches of an openfootball file, with their dates as written. They stand under `matches`, or in older files under
 * `rounds`. A score's `ft` is after 90 minutes, and its `et` the running total after 120.
 */
export function openfootballRows(text: string, file: string): ResultRow[] {
  const { value, lineOf } = readJson(text, file);
  const root = fieldsOf(value);
  const rounds = Array.isArray(root.rounds) ? root.rounds.map(fieldsOf) : [{ matches: root.matches }];
  const matches = rounds.flatMap(({ name, matches: list }: Fields) =>
    Array.isArray(list)
      ? list.map((match) => ({ match: { round: name, ...fieldsOf(match) }, line: lineOf.get(match) }))
      : [],
  );
  if (matches.length === 0) {
    throw new InputError('this JSON has no list of "matches". Give an openfootball file, or a CSV of results.', {
      file,
    });
  }
  const competition = textOf(root.name);
  const neutral = NEUTRAL_FINALS.test(competition.slice(0, 200));
  return matches.map(({ match, line }) => {
    const row = toRow(match, { file, line });
    return { ...row, ...(competition && { competition }), ...(neutral && { neutral }) };
  });
}

function toRow(match: Fields, place: Place): ResultRow {
  const [home, away] = [match.team1, match.team2].map((team) => textOf(fieldsOf(team).name ?? team));
  if (!home || !away) throw new InputError(`this match has no "${home ? 'team2' : 'team1'}". Name the team.`, place);
  const row: ResultRow = { place, home, away };
  if (match.date) row.date = textOf(match.date) || JSON.stringify(match.date);

  if (typeof (match.score ?? {}) !== 'object') throw new InputError('write the "score" as {"ft": [2, 1]}.', place);
  const scores = Array.isArray(match.score) ? { ft: match.score } : fieldsOf(match.score);
  const scoreOf = (key: string, suffix: string): Score | undefined =>
    parseScore(scores[key] ?? [match[`score1${suffix}`], match[`score2${suffix}`]], key, place);
  const [fullTime, extraTime, penalties] = [scoreOf('ft', ''), scoreOf('et', 'et'), scoreOf('p', 'p')];
  if (extraTime ?? fullTime) row.score = extraTime ?? fullTime;
  if (extraTime && fullTime) row.score90 = fullTime;
  if (penalties) row.penalties = penalties;

  // A numbered match day is no stage.
  const stage = textOf(match.group) || textOf(match.round).replace(/^(?:(?:matchday|week|round) \d+|\d+\. \w+)$/i, '');
  return stage ? { ...row, stage } : row;
}

function parseScore(value: unknown, key: string, place: Place): Score | undefined {
  if (Array.isArray(value) && value.every((goals) => goals === null || goals === undefined)) return undefined;
  if (!Array.isArray(value) || value.length !== 2) throw new InputError(`write the score "${key}" as [2, 1].`, place);
  return [parseGoals(textOf(value[0]), key, place), parseGoals(textOf(value[1]), key, place)];
}

function fieldsOf(value: unknown): Fields {
  return isMapping(value) ? value : {};
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? cleanText(String(value).normalize('NFC')) : '';
}
