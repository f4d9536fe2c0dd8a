import { IntlMessageFormat } from 'intl-messageformat';
import type { Code, Phrase, Value, ValuesFor } from '../common/phrase.ts';
import { isolated, oneLine } from '../common/text.ts';
import { type Formats, formatsFor } from './formats.ts';
import { CATALOGUES } from './generated.ts';

/** Puts a code and its values into words. By custom it is called `t`. */
export interface Language extends Formats {
  <C extends Code>(code: C, ...values: ValuesFor<C>): string;
  (phrase: Phrase): string;
  locale: string;
  /** The name of a bet, such as "place 6". */
  spot(id: string): string;
}

const MAX_TYPED = 40;

export function createLanguage(locale: string, catalogue: Record<string, string>): Language {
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
    return (values = {}) =>
      String(message.format(Object.fromEntries(shapers.map(([name, shape]) => [name, shape(values[name] ?? '')]))));
  }

  const worded = (value: Value): string | number | boolean =>
    typeof value !== 'object' ? value : 'code' in value ? say(value.code, value.values) : texts(value).join(', ');
  const texts = (items: Value): string[] => [items].flat().map((item) => String(worded(item)));

  /** A bet's id is its words and then its numbers. */
  function spot(id: string): string {
    const [, words = '', numbers = ''] = /^(\D*?) ?(\d.*)?$/.exec(id) ?? [];
    const code = `spot.${words.replaceAll("'", '').replaceAll(' ', '-')}`;
    return code in catalogue ? `${say(code)} ${numbers}`.trim() : id;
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
  return Object.assign(t, formats, { locale, spot });
}

/** British English has no comma before the last item of a list. */
export const english = createLanguage('en-GB', CATALOGUES.en);

/** For a thread that is told only a language's `locale`. */
export const languageOf = (locale: string): Language => [english].find((each) => each.locale === locale) ?? english;
