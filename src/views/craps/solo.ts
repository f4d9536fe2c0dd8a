import { sum } from '../../common/money.ts';
import { callOf, feeCents } from '../../games/craps/roll.ts';
import { rollAll } from '../../games/craps/solo.ts';
import type { Roll } from '../../games/craps/spots.ts';
import type { Solo } from '../../games/engines/solo.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import type { Row } from '../box.ts';
import { betRows, soloBoard } from '../casino/solo.ts';
import type { Message } from '../message.ts';
import { ruleOf } from './explain.ts';

/** A longer hand shows its first roll and its last, with the latest of those between packed several to a line. */
const MAX_ROLL_ROWS = 8;
const MAX_ROLLS_PACKED = 18;

export function soloCrapsBoard(t: Language, session: Session<Solo>): Message {
  const { results, receipt, turn } = session.state;
  const spot = results.length === 1 ? results[0]?.spot : undefined;
  const vigCents = sum(results, feeCents);
  const draws = [...receipt.draws];
  // Any stake tells a win from a loss, which a bet of nothing would not.
  const bets = results.map((result) => ({ spot: result.spot, cents: 1 }));
  const { rolls, outcomes } = rollAll(bets, () => draws.shift() ?? 0);
  const point = rolls.at(-1)?.point ?? null;
  const isPass = spot === 'pass';
  return soloBoard(t, session, {
    gameId: 'craps',
    title: t('craps.solo.title'),
    story: [
      rollRows(t, rolls, /pass|fire/.test(spot ?? ''), spot ? MAX_ROLL_ROWS : MAX_ROLL_ROWS / 2),
      [...betRows(t, results), ...(vigCents > 0 ? [[t('craps.solo.vig'), t.money(vigCents)] as const] : [])],
    ],
    sign: Math.max(...[...outcomes.values()].map(({ odds }) => odds?.[0] ?? 0)),
    vigCents,
    point: isPass ? point : null,
    // After the first, the rolls of a pass bet explain themselves.
    rule: spot && (!isPass || turn === 1) && ruleOf(t, spot, point),
  });
}

function rollRows(t: Language, rolls: Roll[], followsPoint: boolean, most: number): Row[] {
  const rowOf = (roll: Roll): Row => [
    t('craps.solo.rolling', { dice: roll.dice.join(' ') }),
    followsPoint ? nameOf(t, roll) : `= ${roll.total}`,
  ];
  if (rolls.length <= most) return rolls.map(rowOf);
  const between = rolls.slice(1, -1);
  const packed = between.slice(-MAX_ROLLS_PACKED).map(({ dice }) => dice.join('-'));
  const skipped = between.length - packed.length;
  return [
    ...rolls.slice(0, 1).map(rowOf),
    ...(skipped > 0 ? [t('craps.solo.skipped', { count: skipped })] : []),
    packed.join(' '),
    ...rolls.slice(-1).map(rowOf),
  ];
}

function nameOf(t: Language, roll: Roll): string {
  const call = callOf(roll);
  return call ? t({ code: `craps.call.${call}`, values: { total: roll.total } }) : '';
}
