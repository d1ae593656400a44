/** Name as printed, position, R, and his name on the league's cards where that differs. */
type PrintedLine = [name: string, positions: string, rating: number, listedAs?: string];

/** From Mark Crankshaw's worked example: Norwich City's HOME card and Arsenal's AWAY card. */
export const PRINTED_CARDS: Record<string, PrintedLine[]> = {
  'Norwich City': [
    ['John Ruddy', 'GK', 904],
    ['Russell Martin', 'DR', 905],
    ['Ryan Bennett', 'DC', 903],
    ['Michael Turner', 'DC', 908],
    ['Martin Olsson', 'DL', 905],
    ['Robert Snodgrass', 'AMR', 913],
    ['Bradley Johnson', 'DM', 905],
    ['Alexander Tettey', 'DM', 905],
    ['Nathan Redmond', 'AML', 910],
    ['Jonny Howson', 'AMC', 905],
    ['Johan Elmander', 'F', 901],
    ['Mark Bunn', 'GK', 895],
    ['Steven Whittaker', 'D', 904],
    ['Leroy Fer', 'D-M', 909],
    ['Elliott Bennett', 'M', 901],
    ['Josh Murphy', 'M', 896],
    ['Jamar Loza', 'M-F', 894],
    ['Gary Hooper', 'F', 902],
  ],
  Arsenal: [
    ['Lukasz Fabianski', 'GK', 892],
    ['Bacary Sagna', 'DR', 908],
    ['Laurent Koscielny', 'DC', 910],
    ['Carl Jenkinson', 'DC', 887],
    ['Kieren Gibbs', 'DL', 905, 'Kieran Gibbs'],
    ['Aaron Ramsey', 'AMR', 917],
    ['Mikel Arteta', 'DM', 907],
    ['Tomas Rosicky', 'DM', 898],
    ['Lucas Podolski', 'AML', 904, 'Lukas Podolski'],
    ['Mesut Özil', 'AMC', 909],
    ['Olivier Giroud', 'F', 910],
    ['Wojciech Szczesny', 'GK', 905],
    ['Nacho Monreal', 'D', 898],
    ['Matthieu Flamini', 'D-M', 898, 'Mathieu Flamini'],
    ['Abou Diaby', 'M', 887],
    ['Kim Källström', 'M', 897],
    ['Jack Wilshere', 'M-F', 904],
    ['Yaya Sanogo', 'F', 888],
  ],
};

export const PRINTED_SHOT: Record<string, number> = { 'Nathan Redmond': -1 };

/** The player file's spellings, where a player is better known by another. Namesakes are told apart by club. */
export const USUAL_SPELLINGS: Record<string, string> = {
  'Aleksander Kolarov': 'Aleksandar Kolarov',
  'Anthony Pilkinton': 'Anthony Pilkington',
  'Aron Gunnarson': 'Aron Gunnarsson',
  'Bakari Sagna': 'Bacary Sagna',
  'Edin Dzeko': 'Edin Džeko',
  'Foluwashola Ameobi': 'Shola Ameobi',
  'Frazier Campbell': 'Fraizer Campbell',
  'Jameer Loza': 'Jamar Loza',
  'John Flanagan': 'Jon Flanagan',
  'Jolean Lescott': 'Joleon Lescott',
  'Jonathan Howson': 'Jonny Howson',
  'Kieran Westwood': 'Keiren Westwood',
  'Kim Kallstrom': 'Kim Källström',
  'Leiva Lucas': 'Lucas Leiva',
  'Loic Remy': 'Loïc Rémy',
  'Luis Suarez': 'Luis Suárez',
  'Mesut Ozil': 'Mesut Özil',
  'Nicholas Anelka': 'Nicolas Anelka',
  'Niklas Bendtner': 'Nicklas Bendtner',
  'Phillipe Coutinho': 'Philippe Coutinho',
  'Ricky Lambert': 'Rickie Lambert',
  'Sergio Aguero': 'Sergio Agüero',
  'Tottenham Hotspur/Moussa Dembele': 'Mousa Dembélé',
  'Vassiriki Diaby': 'Abou Diaby',
  'Yaya Toure': 'Yaya Touré',
};

/** The player file lists only those who played, which leaves these clubs one goalkeeper. */
export const RESERVE_KEEPERS: Record<string, string> = {
  'Aston Villa': 'Jed Steer',
  Liverpool: 'Brad Jones',
  'Norwich City': 'Mark Bunn',
};
