/** A team's number: its position in the scenario's teams, which are sorted by name. */
export type TeamId = number;

export interface Team {
  name: string;
  /** Other spellings, and the names that data sets give it. */
  aliases: string[];
}
