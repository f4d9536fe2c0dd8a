import { sum } from '../../common/money.ts';
import { callOf, feeCents } from '../../games/craps/roll.ts';
import { rollOut } from '../../games/craps/solo.ts';
import type { Roll } from '../../games/craps/spots.ts';
import type { Solo } from '../../games/engines/solo.ts';
import { netOf } from '../../games/engines/wagers.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import type { Row } from '../box.ts';
import { soloBoard, verdictOf } from '../casino.ts';
import type { Message } from '../message.ts';
import { ruleOf } from './explain.ts';

/** A longer hand is packed several rolls to a line. */
const MAX_ROLL_ROWS = 20;
const MAX_ROLLS_PACKED = 400;

export function soloCrapsBoard(t: Language, session: Session<Solo>): Message {
  const { results, receipt } = session.state;
  const spot = results[0]?.spot ?? 'pass';
  const vigCents = sum(results, feeCents);
  const draws = [...receipt.draws];
  // Any stake tells a win from a loss, which a bet of nothing would not.
  const { rolls, outcome } = rollOut({ spot, cents: 1 }, () => draws.shift() ?? 0);
  const net = outcome.odds?.[0] ?? netOf(results);
  const point = rolls.at(-1)?.point;
  const followsPoint = /pass|fire/.test(spot);
  const rowOf = (roll: Roll): Row => [
    t('craps.solo.rolling', { dice: roll.dice.join(' ') }),
    followsPoint ? nameOf(t, roll) : `= ${roll.total}`,
  ];
  const packed = rolls
    .slice(0, -1)
    .slice(-MAX_ROLLS_PACKED)
    .map(({ dice }) => dice.join('-'))
    .join(' ');
  const story =
    rolls.length > MAX_ROLL_ROWS
      ? [t('craps.solo.rolls', { count: rolls.length }), packed, ...rolls.slice(-1).map(rowOf)]
      : rolls.map(rowOf);
  return soloBoard(
    t,
    session,
    t('craps.solo.title'),
    [story, vigCents > 0 ? [[t('craps.solo.vig'), t.money(vigCents)]] : []],
    spot === 'pass' && point && net < 0 ? t('craps.solo.lost-point', { point }) : verdictOf(t, net),
    ruleOf(t, spot),
  );
}

function nameOf(t: Language, roll: Roll): string {
  const call = callOf(roll);
  return call ? t({ code: `craps.call.${call}`, values: { total: roll.total } }) : '';
}
