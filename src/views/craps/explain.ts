/** How each kind of bet wins, for someone who has never played. # stands for the bet's number. */
const WINS: Record<string, string> = {
  pass: 'Wins on a first 7 or 11, or the point before a 7',
  "don't pass": 'Wins on a first 2 or 3, or a 7 before the point',
  come: 'A pass bet that starts on the next roll',
  "don't come": "A don't pass bet that starts on the next roll",
  'pass odds': 'Backs your pass bet at the true odds of its point',
  "don't pass odds": "Backs your don't pass bet at the true odds of its point",
  'come odds': 'Backs your come bet on # at true odds',
  "don't come odds": "Backs your don't come bet on # at true odds",
  field: 'The next roll is 3, 4, 9, 10 or 11; 2 and 12 pay more',
  place: '# comes before a 7',
  buy: '# comes before a 7; costs 5% on top',
  lay: 'A 7 comes before #; costs 5% of the win on top',
  hard: '# comes as a double, before a 7 or any other #',
  big: '# comes before a 7',
  'any seven': 'The next roll is 7',
  'any craps': 'The next roll is 2, 3 or 12',
  two: 'The next roll is 2',
  three: 'The next roll is 3',
  eleven: 'The next roll is 11',
  twelve: 'The next roll is 12',
  horn: 'The next roll is 2, 3, 11 or 12',
  'c and e': 'The next roll is craps (2, 3, 12) or 11',
  world: 'The next roll is 2, 3, 11 or 12; a 7 pushes',
  hop: 'The next roll is exactly #',
  fire: 'The shooter makes 4, 5 or 6 different points',
  small: 'Each of 2 to 6 comes before any 7',
  tall: 'Each of 8 to 12 comes before any 7',
  all: 'Every total comes before any 7',
};

export function explain(spot: string): string {
  const [kind = spot, number = ''] = spot.split(/ (?=\d)/);
  return WINS[kind]?.replaceAll('#', number) ?? '';
}
