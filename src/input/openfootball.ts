import type { Score } from '../competition/match-model.js';
import type { ResultRow } from '../competition/result-row.js';
import { InputError, messageOf, type Place } from '../core/errors.js';
import { cleanText } from './cells.js';
import { plainJson } from './json-text.js';
import { parseGoals } from './result-check.js';

type Fields = Record<string, unknown>;

/** The files do not say who is at home. In these finals the first-named team is not. */
const NEUTRAL_FINALS = /^(?!.*qual).*\b(?:world cup|euro|copa am[eé]rica|gold cup|cup of nations|asian cup)\b/i;

/**
 * The matches of an openfootball file, with their dates as written. They stand under `matches`, or in older files under
 * `rounds`. A score's `ft` is after 90 minutes, and its `et` the running total after 120.
 */
export function openfootballRows(written: string, file: string): ResultRow[] {
  const text = plainJson(written);
  const root = fieldsOf(parseJson(text, file));
  const rounds = Array.isArray(root.rounds) ? root.rounds.map(fieldsOf) : [{ matches: root.matches }];
  const matches = rounds.flatMap(({ name, matches: list }: Fields) =>
    Array.isArray(list) ? list.map((match): Fields => ({ round: name, ...fieldsOf(match) })) : [],
  );
  if (matches.length === 0) {
    throw new InputError('this JSON has no list of "matches". Give an openfootball file, or a CSV of results.', {
      file,
    });
  }
  const competition = textOf(root.name);
  const neutral = NEUTRAL_FINALS.test(competition.slice(0, 200));
  const lines = linesOfMatches(text);
  return matches.map((match, index) => {
    const known = 'team1' in match && lines[index] !== undefined;
    const row = toRow(match, known ? { file, line: lines[index] } : { file: `${file}, match ${index + 1}` });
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

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const offset = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = offset === undefined ? undefined : text.slice(0, Number(offset)).split('\n').length;
    throw new InputError(`this is not valid JSON: ${messageOf(error)}. Check that the file is whole.`, { file, line });
  }
}

/** The line of each `team1` key. JSON.parse keeps no lines, and the YAML parser is too slow for a long history. */
function linesOfMatches(text: string): number[] {
  const lines: number[] = [];
  let line = 1;
  for (const [found] of text.matchAll(/\n|"team1"(?= *:)/gi)) {
    if (found === '\n') line++;
    else lines.push(line);
  }
  return lines;
}

/** An object's fields under lower-case keys. Anything else has none. */
function fieldsOf(value: unknown): Fields {
  if (typeof value !== 'object' || value === null) return {};
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.toLowerCase(), field]));
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? cleanText(String(value).normalize('NFC')) : '';
}
