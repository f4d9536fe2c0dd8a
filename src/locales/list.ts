import type { Locale } from 'discord-api-types/v10';

/** The one list of languages: each one's catalogue, and the locales that Discord has for it. */
export const LOCALES: Record<string, `${Locale}`[]> = {
  en: ['en-US', 'en-GB'],
  es: ['es-ES', 'es-419'],
  'pt-BR': ['pt-BR'],
  de: ['de'],
  fr: ['fr'],
};

/** Regions that write numbers in their own way, each with the catalogue that it shares. */
export const REGIONS: Record<string, string> = { 'es-419': 'es' };
