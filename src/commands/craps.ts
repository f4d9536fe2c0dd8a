import { dollars } from '../common/money.ts';
import { crapsGame } from '../games/craps/game.ts';
import { betRulesFor, fullOdds, isOpen, mayComeDown, spotFor } from '../games/craps/layout.ts';
import { spotsLike } from '../games/craps/parse.ts';
import { spotNamed } from '../games/craps/roll.ts';
import { crapsRules, playsSolo, soloCraps } from '../games/craps/solo.ts';
import { type CrapsTable, crapsTable, hold, leave, openCraps, remove, roll } from '../games/craps/table.ts';
import { parseAmount } from '../games/engines/amount.ts';
import { lastBets, seatOf } from '../games/engines/table.ts';
import { atTable, bet, type CasinoConfig, onBet, onTableMove, startTable, tableIn } from '../interactions/casino.ts';
import { boardsOf } from '../interactions/casino-boards.ts';
import { type GameCommand, slash } from '../interactions/command.ts';
import { oneOf, optional, type Suggest, text, whole } from '../interactions/options.ts';
import { explain } from '../views/craps/explain.ts';
import { crapsLesson } from '../views/craps/lesson.ts';
import { soloCrapsBoard } from '../views/craps/solo.ts';
import { crapsBoard } from '../views/craps/table.ts';

const config: CasinoConfig<CrapsTable> = {
  table: crapsTable,
  tableView: crapsBoard,
  betRulesOf: betRulesFor,
  spotsOf: (on, table, bets) => [spotFor(on, table, bets)],
  solo: soloCraps,
  soloView: soloCrapsBoard,
  soloRules: () => crapsRules,
  examples: 'pass, field, place 6, hard 8, hop 2-4',
  whenDue: 'The dice roll',
};

const legalNow: Suggest = async (context, text) => {
  const table = (await tableIn(context, config))?.state;
  const bets = (table && seatOf(table, context.person.id)?.bets) ?? [];
  return spotsLike(text)
    .filter((spot) => (table ? isOpen(spot, table, bets) : playsSolo(spot)))
    .map((spot) => ({ name: `${spot} · pays ${spotNamed(spot).pays} · ${explain(spot)}`, value: spot }));
};

const removable: Suggest = async (context, text) => {
  const table = (await tableIn(context, config))?.state;
  const alike = spotsLike(text);
  const bets =
    table &&
    seatOf(table, context.person.id)?.bets.filter((each) => mayComeDown(each, table) && alike.includes(each.spot));
  return (bets ?? []).map(({ spot, cents }) => ({ name: `${spot} · ${dollars(cents)}`, value: spot }));
};

export const craps: GameCommand = {
  game: crapsGame,
  lesson: crapsLesson,
  name: 'craps',
  description: 'Bet on the dice, alone or at a shared table',
  slashes: {
    bet: slash(
      "Bet on the dice: at once, or at this channel's table if one is open",
      {
        amount: text('100, 12.50, half, all, or 0 to play for nothing'),
        on: optional(text('The bet (default: pass)', legalNow)),
      },
      (context, { amount, on = 'pass' }) => bet(context, config, parseAmount(amount), on),
    ),
    table: slash(
      'Open a shared table, with you as the shooter',
      {
        seconds: optional(whole('How long until the dice roll by themselves (default: 30)', 5, 300)),
        winners: optional(
          oneOf('What winning place, hard and big bets do (default: stay-up)', ['stay-up', 'come-down']),
        ),
      },
      (context, { seconds = 30, winners }) =>
        startTable(context, config, (opener, betContext) =>
          openCraps(opener, seconds, winners !== 'come-down', betContext),
        ),
    ),
    remove: slash(
      'Take bets down from the table',
      { on: optional(text('The bet (default: all that may come down)', removable)) },
      (context, { on }) =>
        atTable(context, config, (table, player, betContext) => remove(table, player, on, betContext)),
    ),
    leave: slash('Leave the table. Contract bets ride to their decision', {}, (context) =>
      atTable(context, config, leave),
    ),
  },
  controls: { 'craps:free': (context) => bet(context, config, { cents: 0 }, 'pass') },
  boards: boardsOf(config, {
    roll: onTableMove(config, roll),
    wait: onTableMove(config, hold),
    odds: onBet(config, fullOdds),
    repeat: onBet(config, (table, { player, bets }) => lastBets(table, player, (spot) => isOpen(spot, table, bets))),
    down: onTableMove(config, (table, player, betContext) => remove(table, player, undefined, betContext)),
    leave: onTableMove(config, leave),
  }),
};
