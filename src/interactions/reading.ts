// What people type in their own language or their server's is put into the English that the rules read.
import type { Phrase } from '../common/phrase.ts';
import { type Amount, parseAmount } from '../games/engines/amount.ts';
import { tidy } from '../games/madmath/typing.ts';
import { type Vocabulary, vocabularyOf } from '../locales/vocabulary.ts';
import type { Languages } from './input.ts';

/** Far past what any of the rules take, so longer text goes to them as it is, to be refused. */
const MAX_LENGTH = 200;

export const isAllEnglish = ({ t, publicT }: Languages): boolean => t.code === 'en' && publicT.code === 'en';

export const vocabularyFor = ({ t, publicT }: Languages, topic: string): Vocabulary =>
  vocabularyOf(topic, [t, publicT]);

/** Notes what stood for `english`, so that a refusal can quote it. */
export function noteTyped(context: Languages, english: string, typed: string): string {
  context.typedAs = new Map(context.typedAs).set(english, typed);
  return english;
}

/** A refusal that quotes what the person typed, and not its English. */
export function asTyped({ typedAs }: Languages, { code, values }: Phrase): Phrase {
  const typed = typedAs?.get(String(values?.typed).trim());
  return { code, values: typed ? { ...values, typed } : values };
}

/** Text with the catalogues' words under `words.TOPIC` in English. */
export function readWords(context: Languages, topic: string, typed: string): string {
  if (isAllEnglish(context) || typed.length > MAX_LENGTH) return typed;
  const english = vocabularyFor(context, topic).translate(typed);
  return english ? noteTyped(context, english, typed) : typed;
}

export function readAmount(context: Languages, typed: string): Amount {
  // Without the word between them, two numbers such as "5 a 100" would be read as one.
  const hasWordInside = /\p{Nd}\P{L}*\p{L}\P{Nd}*\p{Nd}/u.test(typed.slice(0, MAX_LENGTH));
  return parseAmount(hasWordInside ? typed : readWords(context, 'amount', typed), context.t);
}

/** An answer or a list of operations. The rules try an answer with a decimal point and with a decimal comma. */
export const readMath = (context: Languages, typed: string): string => readWords(context, 'math', typed);

/** A problem can be read only one way, so its points and commas mean what they do in the person's language. */
export function readProblem(context: Languages, typed: string): string {
  const text = readMath(context, typed);
  if (context.t.decimalMark === '.') return text;
  const thousands = /(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)/g;
  const ungrouped = tidy(text).replace(thousands, (number) => number.replaceAll('.', ''));
  return noteTyped(context, ungrouped.replaceAll(',', '.'), typed);
}
