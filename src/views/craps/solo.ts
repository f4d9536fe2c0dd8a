import { dollars, sum } from '../../common/money.ts';
import { callOf, feeCents, pointAfter } from '../../games/craps/roll.ts';
import { rollOut } from '../../games/craps/solo.ts';
import type { Roll } from '../../games/craps/spots.ts';
import type { Solo } from '../../games/engines/solo.ts';
import { netOf } from '../../games/engines/wagers.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import type { Row } from '../box.ts';
import { soloBoard, verdictOf } from '../casino.ts';
import type { Message } from '../message.ts';
import { explain } from './explain.ts';

/** A longer hand is packed several rolls to a line. */
const MAX_ROLL_ROWS = 20;
const MAX_ROLLS_PACKED = 400;

export function soloCrapsBoard(_t: Language, session: Session<Solo>): Message {
  const { results, receipt } = session.state;
  const spot = results[0]?.spot ?? 'pass';
  const vigCents = sum(results, feeCents);
  const draws = [...receipt.draws];
  // Any stake tells a win from a loss, which a bet of nothing would not.
  const { rolls, outcome } = rollOut({ spot, cents: 1 }, () => draws.shift() ?? 0);
  const verdict = verdictOf(outcome.odds?.[0] ?? netOf(results));
  const point = rolls.at(-1)?.point;
  const followsPoint = /pass|fire/.test(spot);
  const rowOf = (roll: Roll): Row => [
    `rolling ... ${roll.dice.join(' ')}`,
    followsPoint ? nameOf(roll) : `= ${roll.total}`,
  ];
  const packed = rolls
    .slice(0, -1)
    .slice(-MAX_ROLLS_PACKED)
    .map(({ dice }) => dice.join('-'))
    .join(' ');
  const story =
    rolls.length > MAX_ROLL_ROWS ? [`${rolls.length} rolls:`, packed, ...rolls.slice(-1).map(rowOf)] : rolls.map(rowOf);
  return soloBoard(
    session,
    '🎲 Craps',
    [story, vigCents > 0 ? [['Vig, on top', dollars(vigCents)]] : []],
    spot === 'pass' && point && verdict === 'Lost' ? `Lost going for ${point}` : verdict,
    // The rolls of a pass bet are each named, so they explain themselves.
    spot === 'pass' ? '' : ruleOf(spot),
  );
}

const ruleOf = (spot: string): string =>
  explain(spot).replace(/^(?!Wins)./, (first) => `Wins if ${first.toLowerCase()}`);

function nameOf(roll: Roll): string {
  const call = callOf(roll);
  return call === 'point' ? `point ${pointAfter(roll)}` : (call ?? '');
}
