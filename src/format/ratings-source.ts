/** `printed` by the game's designer and `hindsight` both know how the competition went; `forecast` does not. */
export type RatingsSource = 'printed' | 'hindsight' | 'forecast' | 'unstated';

export function knowsOutcome(source: RatingsSource): boolean {
  return source === 'printed' || source === 'hindsight';
}
