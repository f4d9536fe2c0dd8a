// All that a long run must reach, by its name in the counts. It follows the bot's own lists, so nothing new is left out.
import { ROUTES } from '../../src/commands/list.ts';
import { leaderboardsOf } from '../../src/games/leaderboards.ts';
import { menuRoute } from '../../src/interactions/menus.ts';
import { CODES } from '../../src/locales/language.ts';
import { FICKLE, GUESTS } from './cast.ts';

const { commands, slashes, controls, timers, games, t } = ROUTES;
const each = (prefix, names) => [...names].map((name) => `${prefix}: ${name}`);
const boards = commands.flatMap((command) => command.boards ?? []).map(({ game }) => game.name);

const KEY_CONTROLS = [
  ...['bet', 'save', 'put', 'forget', 'press', 'working'].map((action) => `craps:pad-${action}`),
  ...['bet', 'save', 'put'].map((action) => `roulette:pad-${action}`),
  ...['scored', 'answer', 'confirm', 'bowl', 'count', 'delete'].map((action) => `league:${action}`),
  'scoresheet:corrected',
  'privacy:delete',
];

/** These are only reported, since some are on no message but an earlier release's, and some need great luck. */
export const CONTROLS = each('taken', controls.keys());

export const GOALS = {
  commands: each('taken', slashes.keys()),
  'context menus': each(
    'taken',
    commands.flatMap(({ menus = [] }) => menus).map(({ name }) => menuRoute(t(name))),
  ),
  'key controls': each('taken', KEY_CONTROLS),
  timers: each('timer', Object.keys(timers)),
  games: each(
    'board',
    games.kinds.map(({ name }) => name),
  ),
  endings: [
    ...each('finished', ['lane', 'scoresheet', 'replay', 'madmath', 'party', 'sprint']),
    ...each('rounds', ['craps', 'roulette']),
    'league season finished',
  ],
  announcements: each(
    'posted',
    boards.filter((name) => !games.kind(name)),
  ),
  pings: each(
    'ping',
    games.kinds.filter(({ waitingOn }) => waitingOn).map(({ name }) => name),
  ),
  champions: each(
    'champion',
    leaderboardsOf(games.all).map(({ id }) => id),
  ),
  languages: each('language', CODES),
  upkeep: [
    ...each('purged', [FICKLE, ...GUESTS]),
    'ledger pruned',
    'past badges found',
    'month turned',
    'months checked',
    'weeks checked',
    'league week turned',
    'exports checked',
    'deletions checked',
  ],
};
