/** Goals of the first side and of the second. */
export type Score = [number, number];

/** A team's number: its position in the scenario's teams, which are sorted by name. */
export type TeamId = number;

export function isSameScore(a: Score, b: Score): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
