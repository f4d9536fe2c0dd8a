import { averageOf, handicapOf } from '../../games/bowling/stats.ts';
import type { BowlingRecord, Standing } from '../../store/standings.ts';
import { box, type Row } from '../box.ts';
import { bold, card, lines, type Message } from '../message.ts';

const KINDS = {
  played: { heading: 'Played here', none: 'None yet: try /bowl play' },
  real: { heading: 'At a real alley', none: 'None yet: try /bowl score' },
};

const rate = (made: number, chances: number): string => (chances > 0 ? `${Math.round((100 * made) / chances)}%` : '-');

export function statsCard(
  name: string,
  kinds: { kind: keyof typeof KINDS; record?: BowlingRecord; best?: Standing }[],
): Message {
  const parts = kinds.map(({ kind, record, best }) => {
    const { heading, none } = KINDS[kind];
    return (
      box([heading], record ? rowsOf(record) : [none]) +
      (best ? `Server's best: ${best.figure}, by ${bold(best.name)}` : '')
    );
  });
  return { embeds: [card('🎳 Bowling record', lines(bold(name), ...parts))] };
}

function rowsOf({ games, pins, high, strikes, racks, spares, leaves }: BowlingRecord): Row[] {
  const average = averageOf(pins, games);
  return [
    ['Games', String(games)],
    ['Average', String(average)],
    ['High game', String(high)],
    ['Strikes', rate(strikes, racks)],
    ['Spares', rate(spares, leaves)],
    ['Handicap', String(handicapOf(average))],
  ];
}
