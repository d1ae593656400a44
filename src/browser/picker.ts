// The report's grid of scores for any two teams. `build/embed.ts` puts it in the page.

import type { ScoreGrids } from '../report/html/score-grids.js';

const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const { teams, size, pairings } = JSON.parse(element('score-grids').textContent) as ScoreGrids;
const team = element<HTMLSelectElement>('team');
const opponent = element<HTMLSelectElement>('opponent');
const ground = element<HTMLSelectElement>('ground');

/** Wins, draws and losses, then the grid, from the picked team's side. */
function countsAgainst(other: number, where: string): number[] {
  const sums = Array.from({ length: 3 + size * size }, () => 0);
  for (const [first, second, firstAtHome, counts] of pairings) {
    const [own, theirs] = first === team.selectedIndex ? [first, second] : [second, first];
    if (own !== team.selectedIndex || theirs !== other) continue;
    if (where !== 'any' && !(firstAtHome && (where === 'home') === (own === first))) continue;
    counts.forEach((count, at) => {
      const mirrored = at < 3 ? 2 - at : 3 + ((at - 3) % size) * size + Math.floor((at - 3) / size);
      sums[own === first ? at : mirrored]! += count;
    });
  }
  return sums;
}

function share(count: number, matches: number): string {
  const percentage = (100 * count) / matches;
  if (count === 0 || count === matches) return count === 0 ? 'none' : 'all';
  if (percentage < 0.1) return '<0.1%';
  return percentage > 99.9 ? '>99.9%' : `${percentage.toFixed(1)}%`;
}

function showGrid(): void {
  const [wins = 0, draws = 0, losses = 0, ...cells] = countsAgainst(Number(opponent.value), ground.value);
  const [own, theirs, matches] = [teams[team.selectedIndex], teams[Number(opponent.value)], wins + draws + losses];
  element('grid').hidden = matches === 0;
  element('record').textContent =
    matches === 0
      ? `No run had this match between ${own} and ${theirs}.`
      : `In ${matches.toLocaleString('en')} ${matches === 1 ? 'match' : 'matches'}, after 90 minutes, ${own} won ` +
        `${share(wins, matches)}, drew ${share(draws, matches)} and lost ${share(losses, matches)}.`;
  element('axes').textContent = `Down: goals for ${own}. Across: goals for ${theirs}.`;
  document.querySelectorAll<HTMLElement>('#grid td').forEach((cell, at) => {
    cell.textContent = cells[at] ? share(cells[at], matches) : '–';
    cell.style.setProperty('--p', String(cells[at]! / Math.max(1, ...cells)));
  });
}

function showTeam(): void {
  document.querySelectorAll<HTMLElement>('.team').forEach((panel, at) => (panel.hidden = at !== team.selectedIndex));
  const others = teams.map((_, at) => at).filter((at) => at !== team.selectedIndex);
  const met = others.filter((other) => countsAgainst(other, 'any').some((count) => count > 0));
  const kept = [Number(opponent.value || -1), ...met].find((other) => met.includes(other)) ?? others[0];
  opponent.replaceChildren(...others.map((other) => new Option(teams[other], String(other), false, other === kept)));
  showGrid();
}

team.addEventListener('change', showTeam);
opponent.addEventListener('change', showGrid);
ground.addEventListener('change', showGrid);
document.querySelectorAll<HTMLElement>('.scripted').forEach((part) => (part.hidden = false));
showTeam();
