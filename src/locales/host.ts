import { type Language, languageOf } from './language.ts';

/** The language of whoever is at the keyboard, from the variables that POSIX names for it. */
export const hostLanguage = ({ LC_ALL, LC_MESSAGES, LANG } = process.env): Language =>
  languageOf(LC_ALL || LC_MESSAGES || LANG || '');
