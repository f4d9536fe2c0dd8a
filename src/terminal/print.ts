import { type APIEmbed, type APISelectMenuOption, ButtonStyle } from 'discord-api-types/v10';
import { isolated } from '../common/text.ts';
import type { Language } from '../locales/language.ts';
import { printedPage } from '../views/league/print.ts';
import { COLOR, type Message } from '../views/message.ts';
import { type Control, mainOf, rowsOf, shortened } from './controls.ts';
import { linesOf, type Reader } from './markdown.ts';
import { packed, type Style, styled, wrapped } from './style.ts';

/** About how many characters of a menu's options are shown beside it. */
const GLIMPSE = 45;
const EDGES: Record<number, Style> = {
  [COLOR.won]: 'green',
  [COLOR.lost]: 'red',
  [COLOR.refused]: 'yellow',
  [COLOR.over]: 'gray',
};
const BUTTONS: Partial<Record<ButtonStyle, Style>> = {
  [ButtonStyle.Primary]: ['bold', 'blueBright'],
  [ButtonStyle.Success]: 'green',
  [ButtonStyle.Danger]: 'red',
};

/** A message as a terminal shows it. `ownerName` marks it as private. */
export function printed(message: Message, reader: Reader, ownerName?: string): string[] {
  const { t } = reader;
  const { content = '', embeds = [], picture, gallery = [] } = message;
  const sketch = picture?.sketch?.replace(/^```\w*\n|\n```$/g, '').split('\n') ?? [];
  const rows = rowsOf(t, message);
  const main = mainOf(rows.flat());
  return [
    ...(ownerName ? [styled('dim', t('terminal.private', { name: isolated(ownerName) }))] : []),
    ...linesOf(content, reader),
    ...embeds.flatMap((embed, index) => embedLines(embed, index === 0 ? sketch : [], reader)),
    ...(embeds.length === 0 ? sketch : []),
    ...gallery.flatMap((page) => (page.kind === 'sheet' ? printedPage(page) : [])),
    ...rows
      .flatMap((row) =>
        packed(
          row.map((control) => faceOf(t, control, control === main)),
          2,
        ),
      )
      .map(indented),
  ];
}

/** Every option of a menu. */
export const menuLines = (options: APISelectMenuOption[]): string[] =>
  options.map(({ label, description }) => indented(label + (description ? styled('dim', `  ${description}`) : '')));

const indented = (line: string): string => `  ${line}`;

function embedLines(embed: APIEmbed, sketch: string[], reader: Reader): string[] {
  const { title = '', description = '', fields = [], footer, color = COLOR.plain } = embed;
  const heading = (text: string): string[] => linesOf(text, reader).map((line) => styled('bold', line));
  return [
    ...heading(title),
    ...linesOf(description, reader),
    ...fields.flatMap(({ name, value }) => [...heading(name), ...linesOf(value, reader)]),
    ...sketch,
    ...(footer ? wrapped(footer.text, 2) : []).map((line) => styled('dim', line)),
  ].map((line) => `${styled(EDGES[color] ?? 'blue', '┃')} ${line}`.trimEnd());
}

function faceOf(t: Language, { label, style, isEnabled, options }: Control, isMain: boolean): string {
  if (!isEnabled) return styled('dim', `(${label})`);
  if (options) return `[${label} ▾] ${styled('dim', glimpseOf(t, options))}`;
  const face = `[${label}${isMain ? ' ⏎' : ''}]`;
  const color = style && BUTTONS[style];
  return color ? styled(color, face) : face;
}

function glimpseOf(t: Language, options: APISelectMenuOption[]): string {
  const names = options.map(({ label, default: isChosen }) => shortened(label) + (isChosen ? ' ✓' : ''));
  const shown = names.filter((_, index) => index === 0 || names.slice(0, index + 1).join(', ').length <= GLIMPSE);
  const count = names.length - shown.length;
  return count > 0 ? t('terminal.more-options', { shown: shown.join(', '), count }) : shown.join(', ');
}
