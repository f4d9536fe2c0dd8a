import { refuse, unlessRefused } from '../common/refusal.ts';
import { betRulesFor, fullOdds, isOpen, mayComeDown, spotFor } from '../games/craps/betting.ts';
import { crapsGame } from '../games/craps/game.ts';
import { setNamed, setsLike, spotsLike, spotsMeant } from '../games/craps/parse.ts';
import { press, presses } from '../games/craps/press.ts';
import { CRAPS_LAYOUTS } from '../games/craps/repeat.ts';
import { isOff, spotNamed } from '../games/craps/roll.ts';
import { SETS, tapCents } from '../games/craps/sets.ts';
import { crapsRules, playsSolo, soloCraps } from '../games/craps/solo.ts';
import { inLayoutOrder, SPOTS } from '../games/craps/spots.ts';
import {
  type CrapsTable,
  callBets,
  crapsTable,
  hold,
  leave,
  openCraps,
  remove,
  roll,
  WORKING,
} from '../games/craps/table.ts';
import { undo } from '../games/engines/chips.ts';
import { betsOf, type Seat, seatOf } from '../games/engines/table.ts';
import { type Bet, type Bettor, type Chips, totalOf } from '../games/engines/wagers.ts';
import { Casino, type ChipsFor, type TableMove } from '../interactions/casino.ts';
import { boardsOf } from '../interactions/casino-boards.ts';
import { type GameCommand, slash } from '../interactions/command.ts';
import type { Languages } from '../interactions/input.ts';
import { oneOf, optional, type Suggest, suggestion, text, whole } from '../interactions/options.ts';
import { tapBet, tapMove } from '../interactions/pad.ts';
import { type BetTyping, isNamedLike, readBet, readUnfinished } from '../interactions/reading-bets.ts';
import { explain, ruleOf } from '../views/craps/explain.ts';
import { crapsLesson } from '../views/craps/lesson.ts';
import { soloCrapsBoard } from '../views/craps/solo.ts';
import { crapsBoard } from '../views/craps/table.ts';
import { CRAPS_PAGES } from '../views/pad/craps.ts';

const SPOTS_BEFORE_SETS = 3;

const typing: BetTyping = {
  topic: 'craps',
  isBet: (bet) => Boolean(setNamed(bet) ?? unlessRefused(() => spotsMeant(bet))),
};

const casino = new Casino<CrapsTable>({
  table: crapsTable,
  tableView: crapsBoard,
  betRulesOf: betRulesFor,
  spotsOf: (on, table, bets) => [spotFor(on, table, bets)],
  tapCents,
  layouts: CRAPS_LAYOUTS,
  solo: soloCraps,
  soloView: soloCrapsBoard,
  soloRules: () => crapsRules,
  examples: 'craps.examples',
  typing,
  undo: (table, player, betContext) => undo(table, player, betRulesFor(table), betContext),
  remove,
  leave,
  words: {
    clock: 'craps.clock',
    ruleOf: (t, spot, { point }) => ruleOf(t, spot, point),
    isOff: (spot, { point }, { working }) => isOff(spot, point, working),
    inOrder: inLayoutOrder,
  },
  pages: CRAPS_PAGES,
});

/** The spots that half-typed text could become, in any of the languages that it is read in. */
function spotsBegun(context: Languages, text: string): string[] {
  const { start, meant } = readUnfinished(context, typing, text);
  const alike = spotsLike(meant);
  return [...SPOTS.keys()].filter((spot) => alike.includes(spot) || isNamedLike(context, spot, start));
}

/** Completes the last bet. A suggestion starts with the entry as it is typed, since Discord may send it whole. */
const legalNow: Suggest = async (context, text) => {
  const { t } = context;
  const { earlier, before, start, meant } = readUnfinished(context, typing, text);
  if (!earlier.every(typing.isBet)) return [];
  const table = (await casino.tableIn(context))?.state;
  const bets = table ? betsOf(table, context.person.id) : [];
  const spots = spotsBegun(context, start)
    .filter((spot) => (table ? isOpen(spot, table, bets) : playsSolo(spot)))
    .map((spot) => [spot, t('casino.pays', { odds: spotNamed(spot).pays }), explain(t, spot)]);
  const sets = [...SETS]
    .filter(([name]) => setsLike(meant).includes(name) || isNamedLike(context, name, start))
    .map(([name, set]) => [
      name,
      t('craps.set-hint', { spots: set.map(({ spot }) => spot), priceCents: totalOf(set) }),
    ]);
  // The sets follow the line bets, so that an empty field offers them too.
  return spots
    .toSpliced(SPOTS_BEFORE_SETS, 0, ...sets)
    .map(([name = '', ...hints]) => suggestion(before, t.spot(name), hints));
};

/** Suggests some of the person's own bets at the table, each with a sum. */
const ownBets =
  (betsIn: (table: CrapsTable, seat: Seat) => Bet[], format: 'money' | 'signed'): Suggest =>
  async (context, text) => {
    const { t, person } = context;
    const table = (await casino.tableIn(context))?.state;
    const seat = table && seatOf(table, person.id);
    const alike = spotsBegun(context, text);
    return (seat ? betsIn(table, seat) : [])
      .filter(({ spot }) => alike.includes(spot))
      .map(({ spot, cents }) => suggestion('', t.spot(spot), [t[format](cents)]));
  };

const removable = ownBets((table, { bets }) => bets.filter((each) => mayComeDown(each, table)), 'money');
const pressable = ownBets(presses, 'signed');

const oddsChips: ChipsFor<CrapsTable> = (table, bettor) => ({ added: fullOdds(table, bettor) });

const pressChips = (table: CrapsTable, { player }: Bettor, on?: string): Chips => ({
  added: press(table, seatOf(table, player.id), on),
});

function calling(state: string): TableMove<CrapsTable> {
  const [, working] = [...WORKING].find(([name]) => name === state) ?? refuse('common.unknown');
  return (table, player, betContext) => callBets(table, player, working, betContext);
}

export const craps: GameCommand = {
  game: crapsGame,
  lesson: crapsLesson,
  name: 'craps',
  description: 'craps.command',
  slashes: {
    bet: slash(
      'craps.bet',
      { amount: text('craps.bet.amount'), on: optional(text('craps.bet.on', legalNow)) },
      (context, { amount, on = 'pass' }) => casino.bet(context, amount, on),
    ),
    table: slash(
      'craps.table',
      {
        seconds: optional(whole('craps.table.seconds', 5, 300)),
        winners: optional(oneOf('craps.table.winners', ['stay-up', 'come-down'])),
      },
      (context, { seconds = 30, winners }) =>
        casino.open(context, (opener, betContext) => openCraps(opener, seconds, winners !== 'come-down', betContext)),
    ),
    remove: slash('craps.remove', { on: optional(text('craps.remove.on', removable)) }, (context, { on }) =>
      casino.atTable(
        context,
        casino.onMove((table, player, betContext) =>
          remove(table, player, on && readBet(context, typing, on), betContext),
        ),
      ),
    ),
    press: slash('craps.press', { on: optional(text('craps.press.on', pressable)) }, (context, { on }) =>
      casino.atTable(
        context,
        casino.onBet((table, bettor) => pressChips(table, bettor, on && readBet(context, typing, on))),
      ),
    ),
    working: slash(
      'craps.working',
      { state: oneOf('craps.working.state', [...WORKING.keys()]) },
      (context, { state }) => casino.atTable(context, casino.onMove(calling(state), `craps.called.${state}`)),
    ),
    leave: slash('craps.leave', {}, (context) => casino.atTable(context, casino.onMove(leave))),
  },
  controls: { 'craps:free': (context) => casino.bet(context, '0', 'pass') },
  boards: boardsOf(
    casino,
    {
      roll: casino.onMove(roll),
      wait: casino.onMove(hold),
      odds: casino.onBet(oddsChips),
      press: casino.onBet((table, bettor) => pressChips(table, bettor)),
    },
    { odds: tapBet(oddsChips), press: tapBet(pressChips), working: tapMove(calling) },
  ),
};
