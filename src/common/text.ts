// Control characters, direction overrides and half characters. The joiner that emoji need is kept, and so is the
// non-joiner inside a word, with which Persian and the Indic scripts are spelled.
const UNPRINTABLE = /(?!\u200d|(?<=[\u0600-\u0dff])\u200c\p{L})[\p{Cc}\p{Cf}\p{Cs}]/gu;

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single characters: a letter with its marks, a syllable or a whole emoji. */
export function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Typed text as one printable line of at most `limit` characters. */
export function oneLine(text: string, limit: number): string {
  const characters = [
    ...text
      .replace(/\s+/g, ' ')
      .replace(UNPRINTABLE, '')
      .normalize()
      .trim()
      .slice(0, 2 * limit + 1),
  ];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : characters.join('');
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const cleanName = (name: string): string => oneLine(name, 32);

// The blocks that Unicode keeps for scripts that run from right to left.
const RTL = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}`;
const HAS_RTL = new RegExp(`[${RTL}]`, 'u');
const RTL_WORDS = new RegExp(`\u2068[^\u2069]*\u2069|[${RTL}](?:[ ._'\u200c\u200d-]?[${RTL}\\p{M}])*`, 'gu');

/** A name between the marks that keep its direction from reordering what is around it. For showing, never storing. */
export const isolated = (name: string): string => (HAS_RTL.test(name) ? `\u2068${name}\u2069` : name);

/** A finished sentence, with any right-to-left words isolated that are not yet. */
export const withNamesIsolated = (sentence: string): string =>
  sentence.replace(RTL_WORDS, (words) => (words.startsWith('\u2068') ? words : isolated(words)));
