import type { PlainCode } from '../../common/phrase.ts';
import { lineBet } from '../../games/craps/betting.ts';
import { toPress } from '../../games/craps/press.ts';
import { callOf, rollOf } from '../../games/craps/roll.ts';
import type { Roll } from '../../games/craps/spots.ts';
import { type CrapsTable, HOLD_MS, shooterOf } from '../../games/craps/table.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { boldAt } from '../casino/news.ts';
import { chipButton, chipsOf, describeChips, padButton, tableBoard } from '../casino/table.ts';
import { anyTurn, type Button, button, type ControlRow, onTurn, row } from '../controls.ts';
import { lines, type Message } from '../message.ts';
import { ruleOf } from './explain.ts';

export function crapsBoard(t: Language, session: Session<CrapsTable>): Message {
  const table = session.state;
  const { point, recent } = table;
  const last = recent.at(-1);
  const roll = last && rollOf(last.draws, table.lastPoint);
  const totals = recent.map(({ draws }) => rollOf(draws, null).total).reverse();
  return tableBoard(t, session, {
    title: t('craps.title'),
    news: roll && newsOf(t, table, roll),
    next: whatNext(t, table),
    clock: 'craps.clock',
    ruleOf: (spot) => ruleOf(t, spot, point),
    rows: controls(t, session),
    picture: (key) => ({
      kind: 'layout',
      locale: t.locale,
      point: point ?? undefined,
      dice: roll && [...roll.dice],
      earlier: totals.slice(1),
      chips: chipsOf(table.seats),
      key,
      sketch: totals.length > 1 ? t('craps.last-rolls', { totals: totals.slice(0, 8).join(' ') }) : undefined,
      alt: t('craps.alt', {
        point: point ?? 0,
        chips: describeChips(table),
        hasDice: Boolean(roll),
        diceList: roll?.dice ?? [],
      }),
    }),
    motion: { kind: 'throw', alt: t('craps.motion') },
  });
}

function newsOf(t: Language, { seats }: CrapsTable, roll: Roll): string {
  const { dice, total } = roll;
  const news = t({ code: `craps.news.${callOf(roll) ?? 'none'}`, values: { dice: dice.join(' + '), total } });
  // The roll decided any come bet that was on its number before, so one that is there now has just arrived.
  const hasCome = seats.some(({ bets }) => bets.some(({ spot }) => spot.endsWith(`come ${total}`)));
  return hasCome ? `${news} ${t('craps.news.come', { total })}` : news;
}

function whatNext(t: Language, table: CrapsTable): string {
  const { point, roundAtMs, heldUntilMs } = table;
  const shooter = shooterOf(table);
  const name = shooter ? boldAt(table, shooter) : t('craps.the-house');
  const needs = point ? t('craps.needs-point', { name, point: String(point) }) : t('craps.has-dice', { name });
  return lines(
    heldUntilMs === null ? needs : t('craps.waiting', { name, waitMs: HOLD_MS }),
    !roundAtMs && t('craps.invite', { button: t(`craps.button.${lineBet(table)}`) }),
  );
}

function controls(t: Language, session: Session<CrapsTable>): ControlRow[] {
  const table = session.state;
  const chip = (label: PlainCode, spot: string): Button => chipButton(session, t(label), spot);
  const hasHit = table.seats.some((seat) => seat.status === 'playing' && toPress(table, seat).length > 0);
  const shooter = shooterOf(table);
  const hasCompany = table.seats.some((seat) => seat !== shooter && seat.status === 'playing');
  return [
    row(
      button(t('craps.button.roll'), onTurn(session, 'roll'), 'main'),
      ...(table.point
        ? [button(t('craps.button.odds'), onTurn(session, 'odds'), 'go'), chip('craps.button.come', 'come')]
        : [chip('craps.button.pass', 'pass'), chip('craps.button.dont-pass', "don't pass")]),
    ),
    row(
      padButton(t, session),
      hasHit ? button(t('craps.button.press'), onTurn(session, 'press'), 'go') : chip('craps.button.field', 'field'),
      hasCompany
        ? button(t('craps.button.wait'), onTurn(session, 'wait'), 'plain', table.heldUntilMs === null)
        : button(t('table.button.type'), anyTurn(session, 'type')),
    ),
  ];
}
