import type { PlainCode } from '../../common/phrase.ts';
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

export function crapsBoard(t: Language, session: Session<CrapsTable>): Message {
  const table = session.state;
  const { point, recent, dueMs } = table;
  const last = recent.at(-1);
  const roll = last && rollOf(last.draws, table.lastPoint);
  const shooter = shooterOf(table);
  const totals = recent.map(({ draws }) => rollOf(draws, null).total).reverse();
  // The news stands last, so that a crowd never pushes it a screen away from the buttons.
  const description = lines(
    seatsBox(t, table, (seat) =>
      seat === shooter && dueMs !== null ? t('craps.shooter') : seat.status === 'left' && t('table.left'),
    ),
    totals.length > 1 && `-# ${t('craps.last-rolls', { totals: totals.join(' · ') })}`,
    roll && newsOf(t, roll),
    dueMs === null ? t('table.closed') : whatItNeeds(t, table),
  );
  const title = point ? t('craps.title.point', { point }) : t('craps.title.coming-out');
  return {
    embeds: [
      card(dueMs === null ? t('craps.title.closed') : title, description, {
        footer: fairFooter(t, last?.round, table.commitment),
      }),
    ],
    components: controls(t, session),
    picture: {
      kind: 'layout',
      locale: t.locale,
      point: point ?? undefined,
      dice: roll && [...roll.dice],
      earlier: totals.slice(1),
      key: table.seats.slice(0, 5),
      chips: chipsOf(table.seats),
      alt: t('craps.alt', {
        point: point ?? 0,
        chips: describeChips(table),
        hasDice: Boolean(roll),
        diceList: roll?.dice ?? [],
      }),
    },
  };
}

function newsOf(t: Language, roll: Roll): string {
  const { dice, total } = roll;
  const news = t({ code: `craps.news.${callOf(roll) ?? 'none'}`, values: { total } });
  return `${t('craps.rolled', { dice: dice.join(' + '), total })} ${news}`;
}

function whatItNeeds(t: Language, table: CrapsTable): string {
  const { point, roundAtMs, heldUntilMs } = table;
  const shooter = shooterOf(table);
  const name = shooter ? bold(shooter.name) : t('craps.the-house');
  return lines(
    point
      ? t('craps.needs-point', { name, point })
      : `${t('craps.has-dice', { name })}\n-# ${t('craps.come-out-rule')}`,
    heldUntilMs !== null && t('craps.waiting', { when: countdown(heldUntilMs) }),
    roundAtMs
      ? t(shooter ? 'craps.due-or-roll' : 'craps.due', { when: countdown(roundAtMs) })
      : t('craps.invite', { button: t(point ? 'craps.button.come' : 'craps.button.pass') }),
  );
}

function controls(t: Language, session: Session<CrapsTable>): ControlRow[] {
  const table = session.state;
  const chip = (label: PlainCode, spot: string): ReturnType<typeof button> =>
    button(t(label), onTurn(session, 'chip', spot), 'go');
  const more = MORE_BETS.filter((spot) => isOpen(spot, table, []));
  return [
    row(
      button(t('craps.button.roll'), onTurn(session, 'roll'), 'main'),
      button(t('craps.button.wait'), onTurn(session, 'wait'), 'plain', table.heldUntilMs === null),
      button(t('table.button.type'), anyTurn(session, 'type')),
      button(t('table.button.mine'), anyTurn(session, 'mine')),
    ),
    row(
      ...(table.point
        ? [chip('craps.button.come', 'come'), chip('craps.button.dont-come', "don't come")]
        : [chip('craps.button.pass', 'pass'), chip('craps.button.dont-pass', "don't pass")]),
      button(t('craps.button.odds'), onTurn(session, 'odds'), 'go'),
    ),
    row(
      chip('craps.button.field', 'field'),
      button(t('table.button.repeat'), onTurn(session, 'repeat')),
      button(t('table.button.clear'), anyTurn(session, 'down')),
      button(t('table.button.leave'), anyTurn(session, 'leave')),
    ),
    ...tableMenus(
      t,
      session,
      more.map((spot) => ({
        label: `${t.spot(spot)} · ${t('casino.pays', { odds: spotNamed(spot).pays })}`,
        value: spot,
        description: explain(t, spot),
      })),
    ),
  ];
}
