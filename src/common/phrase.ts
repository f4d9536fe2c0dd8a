import { z } from 'zod';

/** Each sentence's code, and the values that it takes. The build fills this in from the English catalogue. @public */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be filled in from another file
export interface Sentences {}

export type Code = keyof Sentences;
/** The code of a sentence that takes no values. */
export type PlainCode = { [C in Code]: Sentences[C] extends undefined ? C : never }[Code];
export type ValuesFor<C extends Code> = Sentences[C] extends undefined ? [] : [values: Sentences[C]];

export type Value = string | number | boolean | Phrase | readonly Value[];

/** Something to say, in no language yet. */
export interface Phrase {
  code: Code;
  values?: Record<string, Value>;
}

export const phrase = <C extends Code>(code: C, ...[values]: ValuesFor<C>): Phrase => ({ code, values });

/** A phrase as it is stored. */
export const StoredPhrase = z.object({
  code: z.string(),
  values: z.record(z.string(), z.json()).optional(),
}) as unknown as z.ZodType<Phrase>;
