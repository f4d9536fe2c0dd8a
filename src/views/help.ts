import { dollars, formatOdds } from '../common/money.ts';
import { duration, listed } from '../common/text.ts';
import { houseEdge as crapsEdge } from '../games/craps/edge.ts';
import { spotNamed } from '../games/craps/roll.ts';
import { HINT } from '../games/madmath/answer.ts';
import { ASK_MS } from '../games/madmath/duel.ts';
import { LEVELS } from '../games/madmath/problem.ts';
import { WINNING_SCORE } from '../games/madmath/state.ts';
import { withCommas } from '../games/madmath/typing.ts';
import { oddsOf, houseEdge as rouletteEdge, spotsOn, TOP_LINE } from '../games/roulette/spots.ts';
import type { Wheel } from '../games/roulette/wheel.ts';
import { type GameName, gamesOn, type Settings } from '../store/servers.ts';
import { box, type Row } from './box.ts';
import { button, row } from './controls.ts';
import { explain } from './craps/explain.ts';
import { card, lines, type Message, privately } from './message.ts';

export const GAME_TITLES: Record<GameName, string> = {
  bowling: 'Bowling',
  craps: 'Craps',
  roulette: 'Roulette',
  madmath: 'Mad Math',
};

/** One spot of each kind and payout. The numbers pay in pairs: 4 as 10, 5 as 9, and 6 as 8. */
export const CRAPS_KINDS = [
  ...['pass', "don't pass", 'come', "don't come", 'pass odds', "don't pass odds", 'field'],
  ...['place', 'buy', 'lay'].flatMap((kind) => [4, 5, 6].map((number) => `${kind} ${number}`)),
  ...[
    'hard 4',
    'hard 6',
    'big 6',
    'any seven',
    'any craps',
    'two',
    'three',
    'eleven',
    'twelve',
    'horn',
    'c and e',
    'world',
  ],
  ...['hop 2-4', 'hop 3-3', 'fire', 'small', 'tall', 'all'],
];

/** Each kind of roulette bet, by an example. */
export const ROULETTE_KINDS = [
  'red',
  'odd',
  'low',
  'dozen 2',
  'column 3',
  '17',
  '17-18',
  '4-5-6',
  '1-2-4-5',
  TOP_LINE,
  '1-2-3-4-5-6',
];

export const percent = (share: number): string => `${(100 * Math.max(share, 0)).toFixed(2)}%`;
const steps = (...texts: string[]): string => texts.map((text, i) => `**${i + 1}.** ${text}`).join('\n');

const page = (title: string, description: string, ...buttons: Parameters<typeof row>): Message =>
  privately({
    embeds: [card(title, description)],
    components: [...(buttons.length > 0 ? [row(...buttons)] : []), row(button('All games', 'help:page:'))],
  });

const INVITATIONS: Record<GameName, string> = {
  bowling: '🎳 **Bowling** · `/bowl play`, or `/bowl score` at a real alley',
  craps: '🎲 **Craps** · `/craps bet 10`',
  roulette: '🎡 **Roulette** · `/roulette bet 10 red`',
  madmath: '🧮 **Mad Math** · `/madmath challenge` a friend',
};

/** A bet to suggest, in a game that is on. Nothing if the whole casino is off. */
export function firstBet({ gamesOff }: Settings, wholeDollars: number): string | undefined {
  if (!gamesOff.includes('craps')) return `/craps bet ${wholeDollars}`;
  return gamesOff.includes('roulette') ? undefined : `/roulette bet ${wholeDollars} red`;
}

/** What a widget is, in the games that are on. */
export function widgetUses(settings: Settings): string {
  const hasLane = !settings.gamesOff.includes('bowling');
  return listed([...(firstBet(settings, 0) ? ['your chip'] : []), ...(hasLane ? ['your ball'] : [])]);
}

/** It names only the games that are on. `news` goes first. */
export function overview(settings: Settings, news = ''): Message {
  const { channels, startingCents } = settings;
  const games = gamesOn(settings);
  const hasCasino = firstBet(settings, 0) !== undefined;
  const uses = widgetUses(settings);
  const description = lines(
    news,
    games.length > 0 ? 'Press a game to learn it.\n' : "This server's managers have turned every game off.",
    ...games.map((game) => INVITATIONS[game]),
    hasCasino &&
      `\n💰 You start with ${dollars(startingCents)} of play money, which can never be bought or cashed in. \`/bankroll\` has your history, the leaderboard, daily money, a rebuy when you're busted, and a break when you want one.`,
    hasCasino && '🔒 `/fair verify` proves that any round was fair.',
    uses && `✨ \`/widget\` designs ${uses}.`,
    channels.length > 0 &&
      `\nGames are played in ${listed(channels.map((id) => `<#${id}>`))}. A manager can change that with \`/settings channel\`.`,
  );
  const buttons = [
    ...games.map((game) => button(GAME_TITLES[game], `help:page:${game}`, 'main')),
    button('Privacy policy', 'help:privacy'),
  ];
  const rows = [buttons.slice(0, 3), buttons.slice(3)].filter(({ length }) => length > 0);
  return privately({ embeds: [card('Pinwheel', description)], components: rows.map((each) => row(...each)) });
}

export const LESSONS: Record<GameName, (settings: Settings) => Message> = {
  bowling: () =>
    page(
      '🎳 Bowling',
      lines(
        steps(
          'A game is ten frames. In each you get two balls to knock down ten pins, for a point a pin.',
          'All ten with one ball is a **strike** (X), which also counts your next two balls. All ten with two is a **spare** (/), which counts your next one. 300 is perfect.',
          '`/bowl play` opens a lane for 1–4. Move your line **Left** or **Right**, pick a hook, and press **Bowl**.',
          'The lane drifts. If your balls arrive to the right of your aim, aim further left.',
          'Strikes come from a hook that curves in just beside the head pin: **Hook left** arriving 1 right, or the mirror of that. Go **Straight** at spares.',
        ),
        '\n`/bowl score` keeps score at a real alley, `/bowl replay` steps through a saved game, and `/bowl stats` has your average.',
      ),
      button('Open a lane', 'bowl:open', 'main'),
    ),
  craps: () =>
    page(
      '🎲 Craps',
      lines(
        steps(
          'Bet on the **pass** line: `/craps bet 10`. Two dice are rolled.',
          'A first roll of 7 or 11 wins at once. 2, 3 or 12 loses.',
          'Any other total becomes the **point**. The dice roll on until the point comes again, and you win, or a 7 does, and you lose.',
          '`/craps table` opens a table to share. One player, the shooter, rolls for all, and each press of a bet puts down one chip.',
          'Once there is a point, **Full odds** backs your pass bet at true odds, with no house edge.',
        ),
        `\nPass pays ${spotNamed('pass').pays}, and over time the house keeps ${percent(crapsEdge('pass'))} of it. That is all you need; there are many more bets for later.`,
      ),
      button('Try a free round', 'craps:free', 'main'),
      button('Every bet', 'help:bets'),
    ),
  roulette: ({ wheel }) =>
    page(
      '🎡 Roulette',
      lines(
        steps(
          `A ball lands in one pocket: 1 to 36, red or black, or a green ${wheel === 'american' ? '0 or 00' : '0'}.`,
          'Bet on where: `/roulette bet 10 red`. Join numbers with `-` for one bet on them all, and put commas between separate bets.',
          'The fewer pockets you cover, the more it pays. 35:1 means that $10 wins $350, and comes back too.',
          '`/roulette multiplayer table` opens a table where everyone shares a spin. Go broke there, and you are excused.',
        ),
        box([['Bet', 'pays   edge']], rouletteRows(wheel)),
        'The edge is the share of each bet that the house keeps over time. `neighbours 17` covers five pockets side by side. The European wheel has no 00, and adds `voisins`, `tiers`, `orphelins` and `jeu zero`.',
      ),
      button('Try a free spin', 'roulette:free', 'main'),
    ),
  madmath: () =>
    page(
      '🧮 Mad Math',
      lines(
        steps(
          '`/madmath challenge` someone, and they press **Accept**.',
          `Press **Ask** within ${duration(ASK_MS)}, and type two whole numbers and one of + − × ÷, such as \`12 x 7\`.`,
          'They press **Answer** before the clock runs out. Right scores for them; wrong or late scores for you.',
          `Then you swap. The first to ${WINNING_SCORE} wins, and climbs the ladder in \`/madmath rating\`.`,
        ),
        box(
          Object.entries(LEVELS).map(
            ([level, { max, clockMs }]): Row => [level, `to ${withCommas(max)}, ${clockMs / 1000} s`],
          ),
        ),
        `If a division doesn't come out whole: ${HINT}`,
      ),
      button('Practise with the bot', 'madmath:practice', 'main'),
    ),
};

export function crapsBets(): Message {
  const entries = CRAPS_KINDS.map(
    (spot) => `**${spot}** pays ${spotNamed(spot).pays} · edge ${percent(crapsEdge(spot))}\n-# ${explain(spot)}`,
  );
  const note =
    '10 pays as 4, 9 as 5, and 8 as 6. The edge is the share of a decided bet that the house keeps over time.';
  return page('🎲 Every craps bet', lines(note, ...entries), button('Try a free round', 'craps:free', 'main'));
}

/** `policy` is Markdown that opens with its title. */
export function policyPage(policy: string): Message {
  const [title = '', ...text] = policy.trim().split('\n');
  return page(title.replace('# ', ''), text.join('\n').replace(/^## /gm, '### ').trim());
}

function rouletteRows(wheel: Wheel): Row[] {
  return ROULETTE_KINDS.filter((spot) => spotsOn(wheel).includes(spot)).map((spot) => [
    spot === TOP_LINE ? 'top line' : spot.replace('-2-3-4-5', ''),
    `${formatOdds(oddsOf(spot))}  ${percent(rouletteEdge(spot, wheel))}`,
  ]);
}
