import { plainDigits } from '../common/digits.ts';
import { formatOdds } from '../common/money.ts';
import { unlessRefused } from '../common/refusal.ts';
import { parseAmount } from '../games/engines/amount.ts';
import { lastBets, openTable } from '../games/engines/table.ts';
import { rouletteGame } from '../games/roulette/game.ts';
import { parseSpots } from '../games/roulette/parse.ts';
import { FELT, rouletteRules, soloRoulette } from '../games/roulette/solo.ts';
import { oddsOf, spotsOn } from '../games/roulette/spots.ts';
import { bettingSeat, callSpin, clear, leave, type RouletteTable, rouletteTable } from '../games/roulette/table.ts';
import { Wheel } from '../games/roulette/wheel.ts';
import { atTable, bet, type CasinoConfig, onBet, onTableMove, startTable, tableIn } from '../interactions/casino.ts';
import { boardsOf } from '../interactions/casino-boards.ts';
import { type GameCommand, slash } from '../interactions/command.ts';
import { MAX_CHOICES, oneOf, optional, type Suggest, text, whole } from '../interactions/options.ts';
import { namedBets, rouletteBoard, soloRouletteBoard } from '../views/roulette/board.ts';
import { rouletteLesson } from '../views/roulette/lesson.ts';

const config: CasinoConfig<RouletteTable> = {
  table: rouletteTable,
  tableView: rouletteBoard,
  betRulesOf: () => FELT,
  spotsOf: (on, { wheel }) => parseSpots(on, wheel),
  solo: soloRoulette,
  soloView: soloRouletteBoard,
  soloRules: ({ wheel }) => rouletteRules(wheel),
  examples: 'red, 17, 17-18, 4-5-6, dozen 2',
  whenDue: 'The wheel spins',
};

/** Completes the last of the bets that have been typed. */
const legalHere: Suggest = async (context, typed) => {
  const text = plainDigits(typed);
  const wheel = (await tableIn(context, config))?.state.wheel ?? context.settings.wheel;
  const earlier = text.slice(0, text.lastIndexOf(',') + 1);
  const start = text.slice(earlier.length).trim().toLowerCase();
  if (earlier && !unlessRefused(() => parseSpots(earlier, wheel))) return [];
  const paying = (spots: string[]): string =>
    spots.length > 1 ? `${spots.length} chips` : `pays ${formatOdds(oddsOf(spots[0] ?? ''))}`;
  const names = [
    start,
    ...namedBets(wheel).map((named) => named.bet),
    ...spotsOn(wheel),
    `neighbours ${start.match(/\d+/)?.[0] ?? 17}`,
  ];
  return [...new Set(names)]
    .filter((name) => name.startsWith(start))
    .slice(0, MAX_CHOICES + 1)
    .flatMap((name) => {
      const spots = unlessRefused(() => parseSpots(name, wheel));
      const value = `${earlier} ${name}`.trim();
      return spots ? [{ name: `${value} · ${paying(spots)}`, value }] : [];
    });
};

export const roulette: GameCommand = {
  game: rouletteGame,
  lesson: rouletteLesson,
  name: 'roulette',
  description: 'Bet on the wheel, alone or at a shared table',
  slashes: {
    bet: slash(
      "Bet on the wheel: at once, or on the next spin of this channel's table",
      {
        amount: text('For each bet: 10, 12.50, half, all, or 0 to play for nothing'),
        on: text('red, 17, 17-18, 4-5-6, dozen 2; commas between several', legalHere),
      },
      (context, { amount, on }) => bet(context, config, parseAmount(amount), on),
    ),
    'multiplayer table': slash(
      'Open a shared table, where everyone bets on the same spin',
      {
        seconds: optional(whole("How long from a round's first bet to the spin (default: 30)", 5, 300)),
        wheel: optional(oneOf("American has 0 and 00, European only 0 (default: the server's)", Wheel.options)),
      },
      (context, { seconds = 30, wheel = context.settings.wheel }) =>
        startTable(context, config, (opener, betContext) => ({ ...openTable(opener, seconds, betContext), wheel })),
    ),
    'multiplayer leave': slash("Leave the table, taking back bets that haven't been spun", {}, (context) =>
      atTable(context, config, leave),
    ),
  },
  controls: { 'roulette:free': (context) => bet(context, config, { cents: 0 }, 'red') },
  boards: boardsOf(config, {
    spin: onTableMove(config, callSpin),
    repeat: onBet(config, (table, { player }) => lastBets(table, player)),
    double: onBet(
      config,
      (table, { player }) =>
        bettingSeat(table, player, 'You have no bets to double. Repeat puts your last ones down again.').bets,
    ),
    down: onTableMove(config, clear),
    leave: onTableMove(config, leave),
  }),
};
