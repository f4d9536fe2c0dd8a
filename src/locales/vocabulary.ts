// The words that people type. Under `words.TOPIC.NAME` English has the word that the rules read, and a translation has
// every way to say it, with commas between.
import { english, type Language, WORD_CODES } from './language.ts';

/** Text without its case and accents, the mark of an ordinal, or the hyphens and apostrophes inside its words. */
export const folded = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}¿¡]|(?<=\d)(?:\.?[ºª°]|\.(?= \p{L}))/gu, '')
    .replaceAll('ß', 'ss')
    .replaceAll('œ', 'oe')
    .replace(/\s+|(?<=\p{L})['’ʼ\p{Pd}](?=\p{L})/gu, ' ')
    .trim();

export interface Vocabulary {
  /** Each folded phrase, with its English and its own spelling. */
  words: Map<string, { meaning: string; spelling: string }>;
  /** Folded text with every phrase that is known put into English. Nothing if it has none. */
  translate(typed: string): string | undefined;
}

const made = new Map<string, Vocabulary>();

/** A topic's words in these languages and in English. Where they disagree, the first language wins. */
export function vocabularyOf(topic: string, languages: Language[]): Vocabulary {
  const key = [topic, ...languages.map(({ code }) => code)].join();
  const vocabulary = made.get(key) ?? gather(topic, [...languages, english]);
  made.set(key, vocabulary);
  return vocabulary;
}

function gather(topic: string, languages: Language[]): Vocabulary {
  const codes = WORD_CODES.filter((code) => code.startsWith(`words.${topic}.`));
  const entries = languages.flatMap((t) =>
    codes.flatMap((code) => {
      const meaning = code.endsWith('.filler') ? '' : (english.find(code) ?? '');
      // A bet can always be typed as it is shown.
      const spellings = [t.spot(meaning), ...(t.find(code) ?? '').split(',')].map((each) => each.trim());
      return spellings.flatMap((spelling) => formsOf(spelling).map((form) => [form, { meaning, spelling }] as const));
    }),
  );
  const words = new Map(entries.filter(([form]) => form).reverse());
  const longestFirst = [...words.keys()].sort((a, b) => b.length - a.length);
  const phrases = longestFirst.map((form) => form.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const known = new RegExp(`(?<!\\p{L})(?:${phrases.join('|') || '(?!)'})(?!\\p{L})`, 'gu');
  return {
    words,
    translate: (typed) => {
      const text = folded(typed);
      if (text.search(known) < 0) return undefined;
      const translated = text.replace(known, (form) => ` ${words.get(form)?.meaning} `);
      return translated.replace(/ +/g, ' ').trim();
    },
  };
}

/** A keyboard without umlauts writes "Haelfte" as well as "Halfte". */
const formsOf = (spelling: string): string[] =>
  [spelling, spelling.normalize('NFD').replaceAll('\u0308', 'e')].map(folded);
