// What a league's cards have in common.

import { crc32 } from 'node:zlib';
import type { APIEmbed } from 'discord-api-types/v10';
import type { Phrase } from '../../common/phrase.ts';
import type { League } from '../../games/league/league.ts';
import type { Language } from '../../locales/language.ts';
import { type Button, button } from '../controls.ts';
import { card, lines, plain, refusalText } from '../message.ts';
import { withOthers } from '../names.ts';

export type Named = Pick<League, 'id' | 'name'>;
type Line = Parameters<typeof lines>[number];

const MAX_LISTED = 12;

/** Discord takes 6,000 characters in a message, which may have a second, shorter card. */
const MAX_TEXT = 3600;

/** Only dozens of long names that are mostly signs can overrun a card. */
export const cutTo = (text: string, max: number): string =>
  text.length > max ? `${text.slice(0, max - 1).replace(/\p{Cs}$/u, '')}…` : text;

export const leagueCard = ({ name }: Named, ...parts: Line[]): APIEmbed =>
  card(`🎳 ${plain(name)}`, cutTo(lines(...parts), MAX_TEXT));

/** Stands for a team or a bowler in a control's id, which has no room for every name. */
export const tagOf = (name: string): string => crc32(name).toString(36);

/** The id of one of a league's controls: `league:action:league:details`. */
export const idOf = ({ id }: Named, action: string, ...details: (string | number)[]): string =>
  ['league', action, id, ...details].join(':');

type Action = 'join' | 'start' | 'bowl' | 'me' | 'sheet' | 'standings';

export function leagueButton(t: Language, league: Named, action: Action, ...details: number[]): Button {
  const style = action === 'bowl' || action === 'join' ? 'main' : 'plain';
  return button(t(`league.button.${action}`), idOf(league, action, ...details), style);
}

/** The first few names, and a count of the rest. */
export const someOf = (t: Language, names: string[]): string[] =>
  withOthers(t, names.slice(0, MAX_LISTED).map(plain), names.length);

/** A sentence that has people's text in it as they typed it, such as a change or a warning. */
export const asText = (t: Language, said: Phrase | string): string =>
  refusalText(typeof said === 'string' ? said : t(said));

/** Discord shows this as a date and a time on each reader's own clock. */
export const moment = (ms: number): string => `<t:${Math.floor(ms / 1000)}:f>`;
