// Who plays, where, and what they type.
const NAMES = [
  'Ann',
  'Bob',
  'Zoë',
  '山田 太郎',
  '🎳🎳',
  '@everyone',
  '**x** `y`',
  'Wolfeschlegelsteinhausenberger',
  'Al',
];

export const PEOPLE = Array.from({ length: 18 }, (_, i) => ({
  id: String(10n ** 17n + BigInt(i)),
  name: NAMES[i % NAMES.length],
}));
export const [MANAGER, LONER] = PEOPLE;

export const PLACES = [
  ...['11', '12', '13', '14', '21', '22', '23', '31'].map((channelId) => ({ serverId: channelId[0], channelId })),
  { serverId: `dm-${LONER.id}`, channelId: '41' },
  { serverId: 'chat-51', channelId: '51' },
  { serverId: '6', channelId: '61' },
];
/** A private chat, and a server that has not added the bot. */
export const GUESTS = ['chat-51', '6'];
/** A server that removes the bot now and then. */
export const FICKLE = '3';

const LOCALES = ['en-US', 'en-GB', 'de', 'es-ES', 'en-US', 'pt-BR', 'fr', 'es-419', 'ja'];
export const localeOf = (person) => LOCALES[PEOPLE.indexOf(person) % LOCALES.length];
export const SERVER_LOCALES = { 1: 'en-US', 2: 'pt-BR', 3: 'fr', 6: 'de' };

/** A command's words, or the first two parts of a control's id. */
export const nameOf = (route) => route.split(':', 2).join(':');

const SPOTS = {
  craps:
    'pass;pass;dont pass;come;odds;place 6;buy 4;lay 10;field;hard 8;horn;hop 2-4;fire;small;sideways;inside;$5 field, $32 across;pass, $6 place 8'.split(
      ';',
    ),
  roulette: 'red;black;odd;17;00;17-18;4-5-6;dozen 2;red, 0, 1-2-4-5;voisins;neighbours 17;37;$2 red, 17'.split(';'),
};
const AMOUNTS = ['1', '5', '5', '10', '10', '12.37', '25', '25', '100', 'half', '10%', 'all', '0', '1.000', '99999'];
const PROBLEMS = ['3 x 4', '7 / 2', '12 - 5', '1 + 1', '6 ÷ 3', '9 × 9', '1 / 0'];
const BOARDS = ['winnings', 'bowling', 'madmath', 'sprint', 'today'];
const SCORES = Buffer.from(
  'Ann X X X X X X X X X XXX\nBob 9- 9- 9- 9- 9- 9- 9- 9- 9- 9-\n\nAnn 9/ X 7- X X 8/ 9- X X X9/',
);
const ZONES = ['Asia/Tokyo', 'UTC-11', 'Kiritimati', 'Mars'];

export function typing({ pick, oneIn, below }) {
  const user = () => ({ ...pick(PEOPLE), isBot: oneIn(30) });
  const bet = (game) => ({ amount: pick(AMOUNTS), on: pick(SPOTS[game]) });
  const table = () => ({ seconds: pick([5, 10, 30]) });
  const level = () => pick(['easy', 'normal', 'mad']);
  const sums = () => ({ level: level(), operations: pick(['all', 'x /', '＋', '-', '^']) });
  const correction = () => ({
    player: pick(['Guest', 'Ann', 'B']),
    frame: 1 + below(4),
    balls: pick(['X', '9/', '7 2', '7 5']),
  });
  const language = () => pick(['auto', 'auto', 'auto', 'en', 'de', 'es', 'fr', 'pt-BR']);
  const none = () => ({});
  return {
    bet,
    correction,
    problem: () => pick(PROBLEMS),
    /** The command that opens each game. */
    openings: {
      craps: () => ['craps table', { ...table(), winners: pick(['stay-up', 'come-down']) }],
      roulette: () => ['roulette multiplayer table', { ...table(), wheel: pick(['american', 'european']) }],
      'craps-solo': () => ['craps bet', bet('craps')],
      'roulette-solo': () => ['roulette bet', bet('roulette')],
      lane: () => ['bowl play', {}],
      scoresheet: (person) => [
        'bowl score',
        { players: pick([`<@${person.id}>`, `<@${person.id}>, Guest`, 'Hugo Lark']) },
      ],
      replay: () => ['bowl replay', pick([{}, { rolls: 'X 7/ 9- X -8 8/ -6 X X X81' }, { rolls: '9 9' }])],
      madmath: () =>
        oneIn(3)
          ? ['madmath practice', { level: level() }]
          : ['madmath challenge', { opponent: user(), level: level() }],
      party: () => ['madmath party', { ...sums(), questions: 1 + below(3), seconds: pick([5, 30, 60]) }],
      sprint: () => ['madmath sprint', sums()],
    },
    /** Every other command, by how often it is used. */
    commands: {
      'bankroll give': [6, () => ({ user: user(), amount: pick(AMOUNTS) })],
      'bankroll daily': [3, none],
      'bankroll rebuy': [3, none],
      'bankroll show': [1, () => ({ user: user() })],
      'bankroll history': [1, none],
      'bankroll leaderboard': [1, none],
      leaderboard: [2, () => ({ board: pick(BOARDS), period: pick(['week', 'month', 'all']) })],
      'bankroll break': [1, () => ({ hours: 1 })],
      'craps remove': [2, none],
      'craps press': [2, () => (oneIn(2) ? {} : { on: pick(['6', '8', 'hard 8']) })],
      'craps working': [2, () => ({ state: pick(['on', 'off', 'usual']) })],
      'craps leave': [1, none],
      'roulette multiplayer leave': [1, none],
      'bowl correct': [3, correction],
      'bowl stats': [1, none],
      'madmath resign': [1, none],
      'madmath rating': [1, none],
      'fair show': [2, none],
      'fair phrase': [1, () => ({ text: pick(NAMES) })],
      'fair verify': [3, () => (oneIn(2) ? {} : { round: 1 + below(300) })],
      'menu:Challenge to Mad Math': [1, () => ({ target: user() })],
      'menu:Profile': [1, () => ({ target: user() })],
      'menu:Replay': [1, () => ({ target: { name: 'night.txt', size: SCORES.length, bytes: SCORES } })],
      'privacy export': [1, none],
      'privacy delete': [2, none],
      profile: [2, () => (oneIn(2) ? {} : { user: user() })],
      widget: [1, () => (oneIn(2) ? {} : { shape: pick(['star', 'clover', 'die', 'pin']) })],
      preferences: [1, () => (oneIn(3) ? {} : { pings: oneIn(2), language: language() })],
      help: [1, none],
      'settings show': [1, none],
      'settings announce': [1, () => ({ enabled: !oneIn(5) })],
      'settings set': [
        1,
        () => ({
          'min-bet': pick(['1', '5']),
          'max-bet': pick(['100', '10000']),
          ...(oneIn(4) && { timezone: pick(ZONES) }),
          language: language(),
        }),
      ],
      'settings game': [1, () => ({ game: pick(['craps', 'bowling']), enabled: !oneIn(6) })],
      'settings channel': [1, () => ({ action: 'everywhere' })],
      'settings grant': [4, () => ({ user: user(), amount: '250' })],
      'settings reset': [1, () => (oneIn(3) ? {} : { user: user() })],
      'settings close': [2, none],
    },
  };
}
