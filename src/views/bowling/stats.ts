import { averageOf, type BowlingKind, type BowlingRecord, handicapOf } from '../../games/bowling/stats.ts';
import type { Language } from '../../locales/language.ts';
import type { Standing } from '../../store/standings.ts';
import { box, type Row } from '../box.ts';
import { bold, card, lines, type Message } from '../message.ts';

const COMMANDS: Record<BowlingKind, string> = { played: '/bowl play', real: '/bowl score' };

export function statsCard(
  t: Language,
  name: string,
  kinds: { kind: BowlingKind; record?: BowlingRecord; abandoned: number; best?: Standing }[],
  isGameOn: boolean,
): Message {
  const parts = kinds.map(({ kind, record, abandoned, best }) => {
    const none = isGameOn ? t('bowling.stats.none-try', { command: COMMANDS[kind] }) : t('bowling.stats.none');
    const started: Row[] = abandoned > 0 ? [[t('profile.started'), String(abandoned + (record?.games ?? 0))]] : [];
    return (
      box([t(`bowling.stats.${kind}`)], [...started, ...(record ? rowsOf(t, record) : [none])]) +
      (best ? t('bowling.stats.best', { score: best.figure, name: bold(best.name), kind }) : '')
    );
  });
  return { embeds: [card(t('bowling.stats.title'), lines(bold(name), ...parts))] };
}

function rowsOf(t: Language, { games, pins, high, strikes, racks, spares, leaves }: BowlingRecord): Row[] {
  const average = averageOf(pins, games);
  const rate = (made: number, chances: number): string =>
    chances > 0 ? t('bowling.stats.percent', { percent: Math.round((100 * made) / chances) }) : '-';
  return [
    [t('bowling.stats.games'), String(games)],
    [t('bowling.stats.average'), String(average)],
    [t('bowling.stats.high'), String(high)],
    [t('bowling.stats.strikes'), rate(strikes, racks)],
    [t('bowling.stats.spares'), rate(spares, leaves)],
    [t('bowling.stats.handicap'), String(handicapOf(average))],
  ];
}
