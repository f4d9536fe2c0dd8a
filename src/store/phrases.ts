// A phrase is stored as its code, and its values as JSON. Release 1.0's rows have English text there, and no code.
import { type Phrase, StoredPhrase } from '../common/phrase.ts';

export const formatPhrase = ({ code, values }: Phrase): [code: string, values: string] => [
  code,
  values ? JSON.stringify(values) : '',
];

export const parsePhrase = (code: string | null, text: string): Phrase | string =>
  code === null ? text : StoredPhrase.parse({ code, values: text ? JSON.parse(text) : undefined });
