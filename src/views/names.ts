// Telling people apart, in a sentence and inside a box.

import type { Language } from '../locales/language.ts';
import { plain } from './message.ts';

/** What is not one column wide in every monospace font, or would end the block or look like its edge. */
export const UNALIGNED = /[^ -~\u00a0¡ªº¿À-ƿǄ-ɏΆ-ώЀ-ҁҊ-ӿẠ-ỹ]|[`|]/gu;
const NAME_COLUMNS = 12;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The names in order, with a second Ann as "Ann (2)". */
export function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let own = name;
    for (let count = 2; taken.has(own.toLowerCase()); count++) own = `${name} (${count})`;
    taken.add(own.toLowerCase());
    return own;
  });
}

/** For a list in a sentence: the names that are `shown`, and then "3 others" if they are not all of the `count`. */
export const withOthers = (t: Language, shown: string[], count: number): string[] =>
  count > shown.length ? [...shown, t('names.others', { count: count - shown.length })] : shown;

/**
 * What to call each person inside a box, in at most `columns`. Long names lose their ends, or their middles if they
 * begin alike. A name in a script that can't be aligned gets a letter, as "(A)", and stands whole in the `legend`.
 */
export function nameTags(names: string[], columns = NAME_COLUMNS): { tags: string[]; legend: string } {
  const distinct = distinctNames(names);
  const whole = distinct.map(aligned);
  const starts = whole.map((name) => shortened(name, columns, 0));
  const short = whole.map((name, i) => shortened(name, columns, isAlone(starts, i) ? 0 : (columns - 1) >> 1));
  const lettered = [...names.keys()].filter((i) => !short[i] || !isAlone(short, i));
  const tags = short.map((tag, i) => (lettered.includes(i) ? `(${letters(lettered.indexOf(i))})` : tag));
  return { tags, legend: lettered.map((i) => `${tags[i]} ${plain(distinct[i] ?? '')}`).join(' · ') };
}

/** A name without its emoji and fancy letters. Nothing if that loses a letter, or leaves none to know it by. */
function aligned(name: string): string {
  const usual = name.normalize('NFKC');
  const kept = usual.replace(UNALIGNED, ' ').replace(/\s+/g, ' ').trim();
  const losesLetters = usual.match(UNALIGNED)?.some((character) => /\p{L}/u.test(character));
  return losesLetters || !/\p{L}/u.test(kept) || /^#\d|^\([A-Z]+\)$/.test(kept) ? '' : kept;
}

/** A full stop stands for what is left out, and `ending` characters follow it. */
const shortened = (name: string, columns: number, ending: number): string =>
  name.length > columns
    ? `${name.slice(0, columns - 1 - ending).trimEnd()}.${name.slice(name.length - ending).trim()}`
    : name;

const isAlone = (tags: string[], index: number): boolean => tags.every((tag, i) => i === index || tag !== tags[index]);

/** A to Z, and then AA. */
const letters = (index: number): string =>
  index < 0 ? '' : letters(Math.floor(index / ALPHABET.length) - 1) + ALPHABET.charAt(index % ALPHABET.length);
