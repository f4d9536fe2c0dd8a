import type { Language } from '../locales/language.ts';
import { parsePhrase } from '../store/phrases.ts';

/** The columns of the ledger and of the settings' changes that hold a phrase's values, beside its `code`. */
const PHRASE_COLUMNS = ['note', 'what'];

/** A person's rows as JSON, with each stored phrase as a sentence that names nobody else. */
export function personalDataJson(t: Language, rows: object): string {
  const name = t('ledger.someone');
  function inWords(this: { code?: string | null }, key: string, value: unknown): unknown {
    if (!this.code || !PHRASE_COLUMNS.includes(key)) return value;
    const said = parsePhrase(this.code, String(value));
    return typeof said === 'string' ? said : t({ ...said, values: { name, member: name, ...said.values } });
  }
  return JSON.stringify(rows, inWords, 1);
}
