// What the channel sees of the day's challenge, which is never a problem, an answer or an aim.

import { z } from 'zod';
import { Person } from '../../games/engines/game.ts';
import type { Parts } from '../../games/today/challenge.ts';
import type { Language } from '../../locales/language.ts';
import type { Finishers } from '../../sessions/today.ts';
import { button, type ControlRow, row } from '../controls.ts';
import { bold, card, lines, type Message, plain } from '../message.ts';
import { distinctNames } from '../names.ts';

export const playRow = (t: Language): ControlRow => row(button(t('today.button.play'), 'today:play', 'main'));

export function invitation(
  t: Language,
  day: number,
  parts: Parts,
  { count, best }: Finishers,
  waitMs: number,
): Message {
  const names = distinctNames(best.map(({ name }) => name));
  const description = lines(
    t(`today.about.${parts.problems === 0 ? 'frames' : parts.frames === 0 ? 'problems' : 'both'}`, parts),
    `\n${count > 0 ? t('today.played', { count }) : t('today.nobody')}`,
    ...best.map(({ line, score }, i) => `${line} **${score}** ${plain(names[i] ?? '')}`),
  );
  return {
    embeds: [card(t('today.title', { date: t.date(day) }), description, { footer: t('today.next', { waitMs }) })],
    components: [playRow(t)],
  };
}

/** A finished try, as it waits to be posted. */
export const Finish = z.object({
  person: Person,
  day: z.int(),
  score: z.int(),
  top: z.int(),
  line: z.string(),
  streak: z.int(),
  /** It beat everyone who had played in that server before. */
  tookLead: z.boolean(),
});

/** It is text and not an embed, since a phone can copy only that. */
export function resultPost(t: Language, finish: z.infer<typeof Finish>): Message {
  const { person, day, score, top, line, streak, tookLead } = finish;
  const values = { name: bold(person.name), score, top, date: t.date(day) };
  return {
    content: lines(
      t(score === top ? 'today.perfect' : tookLead ? 'today.lead' : 'today.result', values),
      `${line} · ${t('today.streak', { days: streak })}`,
    ),
    components: [playRow(t)],
  };
}
