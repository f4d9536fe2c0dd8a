import { unlessRefused } from '../common/refusal.ts';
import { openTable } from '../games/engines/table.ts';
import { rouletteGame } from '../games/roulette/game.ts';
import { namedBets, parseSpots } from '../games/roulette/parse.ts';
import { FELT, rouletteRules, soloRoulette } from '../games/roulette/solo.ts';
import { spotsOn } from '../games/roulette/spots.ts';
import {
  callSpin,
  leave,
  ROULETTE_LAYOUTS,
  type RouletteTable,
  remove,
  rouletteTable,
  undoLast,
} from '../games/roulette/table.ts';
import { Wheel } from '../games/roulette/wheel.ts';
import { Casino } from '../interactions/casino.ts';
import { boardsOf } from '../interactions/casino-boards.ts';
import { type GameCommand, slash } from '../interactions/command.ts';
import { MAX_CHOICES, oneOf, optional, type Suggest, suggestion, text, whole } from '../interactions/options.ts';
import { type BetTyping, isNamedLike, readUnfinished } from '../interactions/reading-bets.ts';
import { ROULETTE_PAGES } from '../views/pad/roulette.ts';
import { hintFor, ruleOf } from '../views/roulette/explain.ts';
import { rouletteLesson } from '../views/roulette/lesson.ts';
import { soloRouletteBoard } from '../views/roulette/solo.ts';
import { rouletteBoard } from '../views/roulette/table.ts';

const typing: BetTyping = {
  topic: 'roulette',
  isBet: (bet) => Wheel.options.some((wheel) => unlessRefused(() => parseSpots(bet, wheel))),
};

const casino = new Casino<RouletteTable>({
  table: rouletteTable,
  tableView: rouletteBoard,
  betRulesOf: () => FELT,
  spotsOf: (on, { wheel }) => parseSpots(on, wheel),
  layouts: ROULETTE_LAYOUTS,
  solo: soloRoulette,
  soloView: soloRouletteBoard,
  soloRules: ({ wheel }) => rouletteRules(wheel),
  examples: 'roulette.examples',
  typing,
  undo: undoLast,
  remove,
  leave,
  words: { clock: 'roulette.clock', ruleOf },
  pages: ROULETTE_PAGES,
});

/** Completes the last of the bets that have been typed. */
const legalHere: Suggest = async (context, typed) => {
  const { earlier, before, start, meant } = readUnfinished(context, typing, typed);
  const wheel = (await casino.tableIn(context))?.state.wheel ?? context.settings.wheel;
  if (!earlier.every((bet) => unlessRefused(() => parseSpots(bet, wheel)))) return [];
  const names = [meant, ...namedBets(wheel), ...spotsOn(wheel), `neighbours ${start.match(/\d+/)?.[0] ?? 17}`];
  return [...new Set(names)]
    .filter((name) => name === meant || name.startsWith(start) || isNamedLike(context, name, start))
    .slice(0, MAX_CHOICES + 1)
    .flatMap((name) => {
      const spots = unlessRefused(() => parseSpots(name, wheel));
      return spots ? [suggestion(before, context.t.spot(name), [hintFor(context.t, spots)])] : [];
    });
};

export const roulette: GameCommand = {
  game: rouletteGame,
  lesson: rouletteLesson,
  name: 'roulette',
  description: 'roulette.command',
  slashes: {
    bet: slash(
      'roulette.bet',
      { amount: text('roulette.bet.amount'), on: text('roulette.bet.on', legalHere) },
      (context, { amount, on }) => casino.bet(context, amount, on),
    ),
    'multiplayer table': slash(
      'roulette.table',
      {
        seconds: optional(whole('roulette.table.seconds', 5, 300)),
        wheel: optional(oneOf('roulette.table.wheel', Wheel.options)),
      },
      (context, { seconds = 30, wheel = context.settings.wheel }) =>
        casino.open(context, (opener, betContext) => ({ ...openTable(opener, seconds, betContext), wheel })),
    ),
    'multiplayer leave': slash('roulette.leave', {}, (context) => casino.atTable(context, casino.onMove(leave))),
  },
  controls: { 'roulette:free': (context) => casino.bet(context, '0', 'red') },
  boards: boardsOf(casino, { spin: casino.onMove(callSpin) }),
};
