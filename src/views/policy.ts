import type { Language } from '../locales/language.ts';
import { button } from './controls.ts';
import { helpPage } from './help.ts';
import type { Message } from './message.ts';

/** The most that an embed's description may hold. */
const PAGE_LENGTH = 4096;

/** `policy` is Markdown that opens with its title. */
export function policyPage(t: Language, policy: string, wanted: number): Message {
  const [title = '', ...text] = policy.trim().split('\n');
  const pages = pagesOf(text.join('\n').replace(/^## /gm, '### '));
  const index = pages[wanted] ? wanted : 0;
  const turns = [
    button(t('help.previous-page'), `help:privacy:${index - 1}`, 'plain', index > 0),
    button(t('help.next-page'), `help:privacy:${index + 1}`, 'main', index < pages.length - 1),
  ];
  return helpPage(t, title.replace('# ', ''), pages[index]?.trim() ?? '', ...(pages.length > 1 ? turns : []));
}

/** Whole sections, as many to a page as fit. One that is longer than a page is parted between its lines. */
function pagesOf(markdown: string): string[] {
  const sections = markdown.split(/^(?=### )/m);
  const pages: string[] = [];
  for (const part of sections.flatMap((each) => (each.length > PAGE_LENGTH ? each.split(/^/m) : each))) {
    const hasRoom = (pages.at(-1)?.length ?? PAGE_LENGTH) + part.length <= PAGE_LENGTH;
    pages.push((hasRoom ? pages.pop() : '') + part);
  }
  return pages;
}
