import { type APIEmbed, type APIInteractionResponseCallbackData, MessageFlags } from 'discord-api-types/v10';
import { isolated, withNamesIsolated } from '../common/text.ts';
import type { Picture } from '../pictures/picture.ts';

/** Discord's own message JSON, with the files to attach and the picture to draw if there is time. */
export interface Message
  extends Pick<APIInteractionResponseCallbackData, 'content' | 'embeds' | 'components' | 'flags' | 'allowed_mentions'> {
  files?: { name: string; data: Uint8Array }[];
  /** `sketch` is the same thing in text, for a terminal. */
  picture?: Picture & { alt: string; sketch?: string };
  /** Pages to swipe through, which are attached as files. */
  gallery?: (Picture & { alt: string })[];
  /** What may stand in for a board for a moment, under the same buttons, before it shows a new result. */
  motion?: Pick<Message, 'embeds' | 'picture'>;
}

export const COLOR = { plain: 0x5865f2, won: 0x2e9e5b, lost: 0xd9534f, refused: 0xe0a030, over: 0x747f8d };

export const colorOfNet = (netCents: number): number =>
  [COLOR.lost, COLOR.plain, COLOR.won][Math.sign(netCents) + 1] ?? COLOR.plain;

const escaped = (text: string): string => text.replace(/[\\*_~`|<>[\]#@]|:(?=\/\/)|^[-+]|(?<=^\d+)\./g, '\\$&');

/** People's text stays text: it can't format, link, mention or reorder what is around it. */
export const plain = (text: string): string => isolated(escaped(text));

export const bold = (text: string): string => `**${plain(text)}**`;

/** A few words that a narrow screen keeps on one line. */
export const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

/** Discord shows this as a countdown, so the board needs no edit to stay true. */
export const countdown = (ms: number): string => `<t:${Math.ceil(ms / 1000)}:R>`;

/** Joins the lines that there are. */
export const lines = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join('\n');

export function card(title: string, description: string, { color = COLOR.plain, footer = '' } = {}): APIEmbed {
  return { title, description, color, ...(footer && { footer: { text: withNamesIsolated(footer) } }) };
}

export const privately = (message: Message): Message => ({ flags: MessageFlags.Ephemeral, ...message });

export const isPrivate = ({ flags = 0 }: Message): boolean => (flags & MessageFlags.Ephemeral) !== 0;

/** A private line or two, in Markdown. */
export const notice = (description: string, color = COLOR.plain): Message =>
  privately({ embeds: [{ description, color }] });

export const refusalText = (text: string): string => escaped(withNamesIsolated(text));

export const refusal = (text: string): Message => notice(refusalText(text), COLOR.refused);

export const textFile = (name: string, text: string): { name: string; data: Buffer } => ({
  name,
  data: Buffer.from(text),
});
