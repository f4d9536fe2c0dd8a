import { IntlMessageFormat } from 'intl-messageformat';
import type { Code, Phrase, Value, ValuesFor } from '../common/phrase.ts';
import { capitalised, isolated, oneLine } from '../common/text.ts';
import { type Formats, formatsFor } from './formats.ts';
import { CATALOGUES } from './generated.ts';
import { LOCALES, REGIONS } from './list.ts';

/** Puts a code and its values into words. By custom it is called `t`. */
export interface Language extends Formats {
  <C extends Code>(code: C, ...values: ValuesFor<C>): string;
  (phrase: Phrase): string;
  /** Its name in list.ts, which is what is stored. */
  code: string;
  locale: string;
  /** The sentence of a code that is put together, if there is one. */
  find(code: string): string | undefined;
  /** The name of a bet, such as "place 6". */
  spot(id: string): string;
}

type Catalogue = Record<string, string>;

const MAX_TYPED = 40;

export const CODES = Object.keys(LOCALES);
export const WORD_CODES = Object.keys(CATALOGUES.en ?? {}).filter((code) => code.startsWith('words.'));

/** The language that is nearest to a locale, as Discord or POSIX writes one: "es-419" or "pt_PT.UTF-8". */
function codeOf(locale: string): string {
  const tag = locale.replace('_', '-').replace(/[.@].*/, '');
  const base = (each: string): string => each.replace(/-.*/, '');
  if (Object.hasOwn(REGIONS, tag)) return tag;
  return (
    CODES.find((code) => code === tag || LOCALES[code]?.some((each) => each === tag)) ??
    CODES.find((code) => base(code) === base(tag)) ??
    'en'
  );
}

export function createLanguage(locale: string, catalogue: Catalogue): Language {
  const formats = formatsFor(locale);
  const compiled = new Map<string, (values: Phrase['values']) => string>();

  function say(code: string, values?: Phrase['values']): string {
    const sentence = catalogue[code];
    // A stored phrase may outlive its sentence.
    if (sentence === undefined) return code;
    if (!values) return sentence;
    const format = compiled.get(code) ?? compile(sentence, Object.keys(values));
    compiled.set(code, format);
    return format(values);
  }

  function compile(sentence: string, names: string[]): (values: Phrase['values']) => string {
    const message = new IntlMessageFormat(sentence, locale, undefined, { ignoreTag: true });
    const shapers = names.map(
      (name) => [name, BY_ENDING.find(([ending]) => ending.test(name))?.[1] ?? worded] as const,
    );
    return (values = {}) => {
      const shaped: Record<string, string | number | boolean> = {};
      for (const [name, shape] of shapers) shaped[name] = shape(values[name] ?? '');
      return String(message.format(shaped));
    };
  }

  const worded = (value: Value): string | number | boolean =>
    typeof value !== 'object' ? value : 'code' in value ? say(value.code, value.values) : texts(value).join(', ');
  const texts = (items: Value): string[] => [items].flat().map((item) => String(worded(item)));

  /** A bet's id is its words and then its numbers. A name that begins with #, as in "#ª docena", has them first. */
  function spot(id: string): string {
    const [, words = '', numbers = ''] = /^(\D*?) ?(\d.*)?$/.exec(id) ?? [];
    const code = `spot.${words.replaceAll("'", '').replaceAll(' ', '-')}`;
    const name = catalogue[code];
    if (name === undefined) return id;
    if (!name.startsWith('#')) return `${name} ${numbers}`.trim();
    return numbers ? numbers + name.slice(1) : name.replace(/^\S* /, '');
  }

  /** The end of a value's name says how it is shown. scripts/catalogues.mjs gives each the matching type. */
  const BY_ENDING: [RegExp, (value: Value) => string][] = [
    [/[cC]ents$/, (cents) => formats.money(Number(cents))],
    [/Ms$/, (ms) => formats.duration(Number(ms))],
    [/[sS]pots?$/, (ids) => texts(ids).map(spot).join(', ')],
    [/[lL]ist$/, (items) => formats.and(texts(items))],
    [/[cC]hoices$/, (items) => formats.or(texts(items))],
    [/[tT]yped$/, (text) => say('common.quoted', { text: isolated(oneLine(String(text), MAX_TYPED)) })],
  ];

  const t = (said: string | Phrase, values?: Phrase['values']): string =>
    typeof said === 'string' ? say(said, values) : say(said.code, said.values);
  return Object.assign(t, formats, { code: codeOf(locale), locale, spot, find: (code: string) => catalogue[code] });
}

const catalogueOf = (code: string): Catalogue => ({ ...CATALOGUES.en, ...CATALOGUES[REGIONS[code] ?? code] });

/** A sentence names a board's button by the code of its label, as in "Press [[lane.button.join]] first." */
function withLabels(sentences: Catalogue, labels: Catalogue): Catalogue {
  const named = (sentence: string): string =>
    sentence.replace(/\[\[(.+?)\]\]/g, (whole, code) => labels[code] ?? whole);
  return Object.fromEntries(Object.entries(sentences).map(([code, sentence]) => [code, named(sentence)]));
}

/** By their own code and the board's. A language is made when it is first spoken. */
const spoken = new Map<string, Language>();

function speak(code: string, boardCode = code): Language {
  const key = `${code} ${boardCode}`;
  // British English has no comma before the last item of a list.
  const locale = code === 'en' ? 'en-GB' : code;
  const language = spoken.get(key) ?? createLanguage(locale, withLabels(catalogueOf(code), catalogueOf(boardCode)));
  spoken.set(key, language);
  return language;
}

export const english = speak('en');

const byLocale = new Map<string, Language>();

/** English stands in for a language that Pinwheel lacks, and for any sentence that a translation lacks. */
export function languageOf(locale = 'en'): Language {
  const language = byLocale.get(locale) ?? speak(codeOf(locale));
  byLocale.set(locale, language);
  return language;
}

/** A person's language, with each button named as it reads on a board that is in `publicT`. */
export const besideBoard = (t: Language, publicT: Language): Language =>
  t.code === publicT.code ? t : speak(t.code, publicT.code);

/** What a language calls itself, as in "Español". */
export const nativeName = (code: string): string =>
  capitalised(new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code);
