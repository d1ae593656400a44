import { foldName } from '../../core/names.js';
import type { TeamNames } from '../../format/team-names.js';
import type { TeamId } from '../../format/team.js';

/** National teams under today's name, with the names they had before and the first and last year of each. */
const FORMER_NAMES: [today: string, former: string, from: number, to: number][] = [
  ['Benin', 'Dahomey', 1959, 1975],
  ['Burkina Faso', 'Upper Volta', 1960, 1984],
  ['Czech Republic', 'Czechoslovakia', 1920, 1993],
  ['DR Congo', 'Zaire', 1971, 1997],
  ['Eswatini', 'Swaziland', 1968, 2018],
  ['Germany', 'West Germany', 1949, 1990],
  ['Ghana', 'Gold Coast', 1950, 1957],
  ['Indonesia', 'Dutch East Indies', 1934, 1949],
  ['Myanmar', 'Burma', 1948, 1989],
  ['North Macedonia', 'Macedonia', 1993, 2018],
  ['Republic of Ireland', 'Irish Free State', 1922, 1936],
  ['Russia', 'Soviet Union', 1923, 1991],
  ['Russia', 'CIS', 1992, 1992],
  ['Serbia', 'Yugoslavia', 1920, 2002],
  ['Serbia', 'Serbia and Montenegro', 2003, 2006],
  ['Sri Lanka', 'Ceylon', 1952, 1972],
];

/** Names that data sets use for one team at one time. The first is the one used above. */
const SPELLINGS = [
  ['Bosnia and Herzegovina', 'Bosnia-Herzegovina', 'Bosnia & Herzegovina'],
  ['Cape Verde', 'Cabo Verde'],
  ['China', 'China PR'],
  ['Czech Republic', 'Czechia'],
  ['DR Congo', 'Congo DR'],
  ['East Germany', 'German DR'],
  ['Iran', 'IR Iran'],
  ['Ivory Coast', "Côte d'Ivoire"],
  ['North Korea', 'Korea DPR'],
  ['Republic of Ireland', 'Ireland'],
  ['South Korea', 'Korea Republic'],
  ['Soviet Union', 'USSR'],
  ['Turkey', 'Türkiye'],
  ['United States', 'USA'],
  ['Yugoslavia', 'FR Yugoslavia'],
];

const USUAL = new Map(SPELLINGS.flatMap((names) => names.map((name) => [foldName(name), foldName(names[0]!)])));
const TODAY = new Map(FORMER_NAMES.map(([today, former]) => [foldName(former), foldName(today)]));

function usualKey(name: string): string {
  const folded = foldName(name);
  return USUAL.get(folded) ?? folded;
}

/** Equal for all the names of one team through the years, such as Zaire and DR Congo. A key, not a name to show. */
export function lineageOf(name: string): string {
  const key = usualKey(name);
  return TODAY.get(key) ?? key;
}

/**
 * Finds a scenario's team from the name that a data set gives it on a day (YYYY-MM-DD). It tries the name of that year
 * (Germany in 1974 is West Germany), then the name itself, then the scenario's only team of the same lineage.
 */
export function teamFinder(teams: TeamNames): (name: string, date?: string) => TeamId | undefined {
  const lineages = teams.names.map(lineageOf);
  const finders = new Map<string, (year: number) => TeamId | undefined>();
  const finderOf = (name: string): ((year: number) => TeamId | undefined) => {
    const [key, lineage] = [usualKey(name), lineageOf(name)];
    const eras = FORMER_NAMES.filter(([today, former]) => foldName(today) === key && teams.find(former) !== undefined);
    const kin = lineages.flatMap((other, team) => (other === lineage ? [team] : []));
    const otherwise =
      teams.find(name) ?? (kin.length === 1 ? kin[0] : kin.find((id) => usualKey(teams.names[id]!) === key));
    const dated = eras.map(([, former, from, to]) => ({ team: teams.find(former), from, to }));
    return (year) => dated.find(({ from, to }) => year >= from && year <= to)?.team ?? otherwise;
  };
  return (name, date) => {
    let finder = finders.get(name);
    if (!finder) finders.set(name, (finder = finderOf(name)));
    return finder(parseInt(date ?? ''));
  };
}
