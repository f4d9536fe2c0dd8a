import type { Solo } from '../../games/engines/solo.ts';
import { pocketsOf } from '../../games/roulette/spots.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { betRows, soloBoard } from '../casino/solo.ts';
import type { Message } from '../message.ts';
import { landed, pocketIn, ruleOf } from './explain.ts';

export function soloRouletteBoard(t: Language, session: Session<Solo>): Message {
  const { results, receipt, turn } = session.state;
  const pocket = pocketIn(receipt);
  const [first] = results;
  return soloBoard(t, session, {
    gameId: 'roulette',
    title: t('roulette.solo.title'),
    news: landed(t, pocket),
    story: [betRows(t, results)],
    sign: results.some(({ spot }) => pocketsOf(spot).includes(pocket)) ? 1 : -1,
    rule: turn === 1 && results.length === 1 && first && ruleOf(t, first.spot),
  });
}
