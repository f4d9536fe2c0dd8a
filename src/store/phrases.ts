// A phrase is stored as its code, and its values as JSON. Release 1.0's rows have English text there, and no code.
import { type Phrase, StoredPhrase } from '../common/phrase.ts';

export const formatPhrase = (said: Phrase | string): [code: string | null, values: string] =>
  typeof said === 'string' ? [null, said] : [said.code, said.values ? JSON.stringify(said.values) : ''];

export const parsePhrase = (code: string | null, text: string): Phrase | string =>
  code === null ? text : StoredPhrase.parse({ code, values: text ? JSON.parse(text) : undefined });
