import { type Language, nativeName } from '../locales/language.ts';
import { button, row } from './controls.ts';
import { card, lines, type Message, privately } from './message.ts';

/** `chosen` is nothing for someone who follows Discord's language. */
export function preferencesCard(t: Language, pings: boolean, chosen: string | null): Message {
  const description = lines(
    t(pings ? 'preferences.pings-on' : 'preferences.pings-off'),
    t(chosen ? 'preferences.language-chosen' : 'preferences.language-auto', { language: nativeName(t.code) }),
    `-# ${t('preferences.language-how')}`,
  );
  return privately({
    embeds: [card(t('preferences.title'), description)],
    components: [
      row(
        pings
          ? button(t('preferences.button.pings-off'), 'preferences:pings:off')
          : button(t('preferences.button.pings-on'), 'preferences:pings:on'),
      ),
    ],
  });
}
