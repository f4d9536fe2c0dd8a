import { sum } from '../../common/money.ts';
import type { Solo } from '../../games/engines/solo.ts';
import { netOf, type Result } from '../../games/engines/wagers.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { box, type Row } from '../box.ts';
import { button, type ControlRow, onTurn, row } from '../controls.ts';
import { fairFooter, verifyButton } from '../fair.ts';
import { bold, card, colorOfNet, lines, type Message } from '../message.ts';
import { rulesButton } from './controls.ts';
import { outcomeFor } from './news.ts';

const MAX_BET_ROWS = 6;

/** What a game puts on its solo board. */
interface Parts {
  gameId: string;
  title: string;
  /** What the dice or the ball did, as a sentence and as rows of the box. */
  news?: string;
  story: Row[][];
  /** Above 0 for a win and below it for a loss, which a bet of nothing doesn't otherwise show. */
  sign?: number;
  /** The point that a losing bet was going for. */
  point?: number | null;
  /** What the bets cost on top of their stakes. */
  vigCents?: number;
  /** How the bet wins. */
  rule?: string | false;
}

export function soloBoard(t: Language, session: Session<Solo>, parts: Parts): Message {
  const { player, results, receipt, bankrollCents, busted } = session.state;
  const { gameId, title, news, story, rule, vigCents = 0 } = parts;
  const netCents = netOf(results);
  const stakeCents = sum(results, ({ cents }) => cents);
  const description = lines(
    [news, headline(t, session.state, parts)].filter(Boolean).join(' '),
    rule && `-# ${rule}`,
    busted && t('solo.busted', { name: bold(player.name) }),
    box(...story, [
      [t('casino.wager'), t.money(stakeCents)],
      ...(results.length > 1 ? [[t('solo.in-all'), t.signed(netCents)] as const] : []),
      [t('casino.bankroll'), t.money(bankrollCents)],
    ]),
  );
  const footer = fairFooter(t, receipt.round, receipt.nextCommitment);
  return {
    embeds: [card(title, description, { color: colorOfNet(netCents), footer })],
    components: controls(t, session, gameId, stakeCents + vigCents),
  };
}

/** Each of several bets and what it made. Of many, the best are named and the rest counted. */
export function betRows(t: Language, results: Result[]): Row[] {
  if (results.length < 2) return [];
  const rowOf = ({ spot, netCents }: Result): Row => [t.spot(spot), t.signed(netCents)];
  if (results.length <= MAX_BET_ROWS) return results.map(rowOf);
  const sorted = results.toSorted((a, b) => b.netCents - a.netCents);
  const rest = sorted.splice(MAX_BET_ROWS - 1);
  return [...sorted.map(rowOf), [t('solo.others', { count: rest.length }), t.signed(netOf(rest))]];
}

function headline(t: Language, { player, results, chipCents }: Solo, { sign = 0, point }: Parts): string {
  const name = bold(player.name);
  const netCents = netOf(results);
  if (!chipCents) {
    const outcome = ['lost', 'pushed', 'won'][Math.sign(sign) + 1] ?? '';
    return t('solo.free', { name, outcome, spot: results[0]?.spot ?? '', count: results.length });
  }
  if (point && netCents < 0) return t('solo.lost-point', { name, amount: t.brief(-netCents), point });
  return outcomeFor(t, name, results);
}

function controls(t: Language, session: Session<Solo>, gameId: string, costCents: number): ControlRow[] {
  const { busted, receipt, turn } = session.state;
  const stop = button(t('solo.button.stop'), onTurn(session, 'stop'));
  const meToo = button(t('solo.button.me-too', { amount: t.brief(costCents) }), onTurn(session, 'metoo'), 'go');
  const isFirst = turn === 1;
  return [
    busted
      ? row(button(t('solo.button.rebuy'), onTurn(session, 'rebuy'), 'main'))
      : row(
          button(t('solo.button.again'), onTurn(session, 'again'), 'main'),
          button(t('solo.button.change'), onTurn(session, 'change')),
        ),
    row(meToo),
    row(isFirst && rulesButton(t, gameId), verifyButton(t, receipt.round), stop),
  ];
}
