import type { Player } from '../ratings.js';
import type { ClubMatch } from './match.js';
import type { Appearance, Side } from './side.js';

/** What a player has done so far in a run. */
export interface ScoringRecord {
  club: string;
  player: Player;
  goals: number;
  assists: number;
  penalties: number;
}

const SCORERS_SHOWN = 20;

/** Figures first and the name last, so that the columns line up whatever the script of the name. */
function row(figures: readonly (string | number)[], name: string): string {
  return `${figures.map((figure) => String(figure).padStart(7)).join('')}  ${name}`;
}

export function teamSheet(side: Side): string[] {
  const { listed, slots, name } = side.formation;
  const eleven = listed.map((slot) => `${slot} ${side.pitch[slots.indexOf(slot)]?.player.name ?? 'nobody'}`);
  const bench = side.bench.map((number) => side.squad[number]!.name);
  return [`${side.name} (${name}): ${eleven.join(', ')}`, `Bench: ${bench.join(', ') || 'nobody'}`];
}

function playerRow(side: Side, played: Appearance): string {
  const notes = [
    played.subAppearances > 0 && 'on',
    played.reds === 0 && !side.pitch.includes(played) && 'off',
    played.yellows > 0 && 'booked',
    played.reds > 0 && 'sent off',
    played.penalties > 0 && `${played.penalties} pen`,
    played.ownGoals > 0 && `${played.ownGoals} own goal`,
  ].filter(Boolean);
  const figures = [played.goals, played.assists, played.shots, played.keyPasses, played.saves];
  return row(
    figures.map((figure) => figure || '-'),
    played.player.name + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
  );
}

export function boxScore({ home, away, scoreline, scorers: goals }: ClubMatch): string[] {
  const sum = (stat: 'shots' | 'saves' | 'yellows' | 'subAppearances') => (side: Side) =>
    side.appearances.reduce((total, played) => total + played[stat], 0);
  const lines: [string, (side: Side) => number][] = [
    ['Goals', (side) => side.goals],
    ['Shots', sum('shots')],
    ['On target', (side) => side.onTarget],
    ['Corners', (side) => side.corners],
    ['Saves', sum('saves')],
    ['Yellow cards', sum('yellows')],
    ['Red cards', (side) => side.reds],
    ['Substitutions', sum('subAppearances')],
  ];
  return [
    `Box score: ${scoreline}`,
    ...goals.map(({ player, side, minute, kind }) =>
      row(
        [`${minute}'`],
        `${player}${kind ? ` (${kind.replace('-', ' ')})` : ''}, for ${(side === 0 ? home : away).name}`,
      ),
    ),
    ...(goals.length > 0 ? [''] : []),
    ...lines.map(([title, figure]) => row([figure(home), figure(away)], title)),
    ...[home, away].flatMap((side) => [
      '',
      row(['Goals', 'Assist', 'Shots', 'Key p.', 'Saves'], side.name),
      ...side.appearances.map((played) => playerRow(side, played)),
    ]),
  ];
}

/** The leading scorers of a run, with all who are level with the last of them. */
export function scorers(records: readonly ScoringRecord[], matches: number, withFixed: boolean): string[] {
  const ranked = records.filter(({ goals }) => goals > 0).sort((a, b) => b.goals - a.goals || b.assists - a.assists);
  const fewest = ranked[SCORERS_SHOWN - 1]?.goals ?? 1;
  const rows = ranked
    .filter(({ goals }) => goals >= fewest)
    .map(({ goals, penalties, assists, player, club }) => row([goals, penalties, assists], `${player.name} (${club})`));
  return [
    row(
      ['Goals', 'Pens', 'Assist'],
      `Top scorers in the ${matches} matches that the dice played${withFixed ? ', with the goals of those fixed' : ''}`,
    ),
    ...rows,
  ];
}
