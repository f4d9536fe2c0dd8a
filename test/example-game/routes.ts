// Pinwheel with one more game, as it would be with the catalogue in src/locales/en/ and the line in the list.
import { GAMES, routesFor } from '../../src/commands/list.ts';
import { CATALOGUES } from '../../src/locales/generated.ts';
import { createLanguage, english } from '../../src/locales/language.ts';
import { sicbo } from './command.ts';
import sentences from './locales/en/sicbo.json' with { type: 'json' };

export const routes = routesFor([...GAMES, sicbo], createLanguage(english.locale, { ...CATALOGUES.en, ...sentences }));
