import { isOpen } from '../../games/craps/layout.ts';
import { callOf, rollOf, spotNamed } from '../../games/craps/roll.ts';
import { POINTS, type Roll } from '../../games/craps/spots.ts';
import { type CrapsTable, shooterOf } from '../../games/craps/table.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { chipsOf, describeChips, fairFooter, seatsBox, tableMenus } from '../casino.ts';
import { anyTurn, button, type ControlRow, onTurn, row } from '../controls.ts';
import { bold, card, countdown, lines, type Message } from '../message.ts';
import { explain } from './explain.ts';

/** The menu holds 25. Bet… takes any other. */
const MORE_BETS = [
  ...POINTS.map((n) => `place ${n}`),
  ...['hard 4', 'hard 6', 'hard 8', 'hard 10', 'buy 4', 'buy 10', 'lay 4', 'lay 10'],
  ...['any seven', 'any craps', 'eleven', 'horn', 'c and e', 'world', 'fire', 'small', 'tall', 'all'],
];

export function crapsBoard(_t: Language, session: Session<CrapsTable>): Message {
  const table = session.state;
  const { point, recent, dueMs } = table;
  const last = recent.at(-1);
  const roll = last && rollOf(last.draws, table.lastPoint);
  const shooter = shooterOf(table);
  // The news stands last, so that a crowd never pushes it a screen away from the buttons.
  const description = lines(
    seatsBox(table, (seat) => (seat === shooter && dueMs !== null ? 'shooter' : seat.status === 'left' && 'left')),
    recent.length > 1 &&
      `-# Last rolls: ${recent
        .map(({ draws }) => rollOf(draws, null).total)
        .reverse()
        .join(' · ')}`,
    roll && `🎲 Rolled **${roll.dice.join(' + ')} = ${roll.total}**. ${whatItDid(roll)}`,
    dueMs === null ? 'The table is closed.' : whatItNeeds(table),
  );
  const state = point ? `the point is ${point}` : 'coming out';
  return {
    embeds: [
      card(`🎲 Craps table · ${dueMs === null ? 'closed' : state}`, description, {
        footer: fairFooter(last?.round, table.commitment),
      }),
    ],
    components: controls(session),
    picture: {
      kind: 'layout',
      point: point ?? undefined,
      dice: roll && [...roll.dice],
      chips: chipsOf(table.seats),
      alt: `The craps layout: ${state}, ${describeChips(table)}${roll ? `, and the dice show ${roll.dice.join(' and ')}` : ''}.`,
    },
  };
}

function whatItDid(roll: Roll): string {
  switch (callOf(roll)) {
    case 'natural':
      return "A natural: pass wins, and don't pass loses.";
    case 'craps':
      return `Craps: pass loses, and don't pass ${roll.total === 12 ? 'gets its stake back' : 'wins'}.`;
    case 'point':
      return `The point is ${roll.total}.`;
    case 'point made':
      return "Point made: pass wins, and don't pass loses.";
    case 'seven out':
      return "Seven out: pass loses, don't pass wins, and the dice move on.";
    default:
      return 'The point stands.';
  }
}

function whatItNeeds(table: CrapsTable): string {
  const { point, roundAtMs, heldUntilMs } = table;
  const shooter = shooterOf(table);
  const who = shooter ? bold(shooter.name) : 'The house';
  return lines(
    point
      ? `${who} needs a **${point}** before a 7.`
      : `${who} has the dice.\n-# For pass, 7 or 11 wins; 2, 3 or 12 loses; anything else sets the point.`,
    heldUntilMs !== null && `✋ Someone is still betting: the wait ends ${countdown(heldUntilMs)}.`,
    roundAtMs
      ? `The dice roll ${countdown(roundAtMs)}${shooter ? ', or when the shooter presses **Roll**' : ''}.`
      : `Press **${point ? 'Come' : 'Pass'}** to bet one chip.`,
  );
}

function controls(session: Session<CrapsTable>): ControlRow[] {
  const table = session.state;
  const chip = (label: string): ReturnType<typeof button> =>
    button(label, onTurn(session, 'chip', label.toLowerCase()), 'go');
  const more = MORE_BETS.filter((spot) => isOpen(spot, table, []));
  return [
    row(
      button('Roll', onTurn(session, 'roll'), 'main'),
      button('Wait', onTurn(session, 'wait'), 'plain', table.heldUntilMs === null),
      button('Bet…', anyTurn(session, 'type')),
      button('My bets', anyTurn(session, 'mine')),
    ),
    row(
      ...(table.point ? ['Come', "Don't come"] : ['Pass', "Don't pass"]).map(chip),
      button('Full odds', onTurn(session, 'odds'), 'go'),
    ),
    row(
      chip('Field'),
      button('Repeat', onTurn(session, 'repeat')),
      button('Clear', anyTurn(session, 'down')),
      button('Leave', anyTurn(session, 'leave')),
    ),
    ...tableMenus(
      session,
      more.map((spot) => ({
        label: `${spot} · pays ${spotNamed(spot).pays}`,
        value: spot,
        description: explain(spot),
      })),
    ),
  ];
}
