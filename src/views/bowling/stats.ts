import type { BowlingRecord } from '../../games/bowling/stats.ts';
import { averageOf, handicapOf } from '../../games/bowling/stats.ts';
import type { Standing } from '../../store/standings.ts';
import { box, type Row } from '../box.ts';
import { bold, card, lines, type Message } from '../message.ts';

const KINDS = {
  played: { heading: ['Played here'], command: '/bowl play', mark: '' },
  real: { heading: ['At a real alley', '(self-reported)'], command: '/bowl score', mark: ' (self-reported)' },
};

const rate = (made: number, chances: number): string => (chances > 0 ? `${Math.round((100 * made) / chances)}%` : '-');

export function statsCard(
  name: string,
  kinds: { kind: keyof typeof KINDS; record?: BowlingRecord; best?: Standing }[],
  isGameOn: boolean,
): Message {
  const parts = kinds.map(({ kind, record, best }) => {
    const { heading, command, mark } = KINDS[kind];
    const none = isGameOn ? `None yet: try ${command}` : 'None yet';
    return (
      box(heading, record ? rowsOf(record) : [none]) +
      (best ? `Server's best: ${best.figure}, by ${bold(best.name)}${mark}` : '')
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
