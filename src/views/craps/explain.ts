import type { Code, Phrase } from '../../common/phrase.ts';
import type { Language } from '../../locales/language.ts';

/** How a bet wins, for someone who has never played. */
export const explain = (t: Language, spot: string): string => t(about('craps.explain', spot));

/** The same as a whole sentence, for a bet that is played solo. The rolls of a pass bet explain themselves. */
export const ruleOf = (t: Language, spot: string): string => (spot === 'pass' ? '' : t(about('craps.rule', spot)));

/** Each kind of bet has one sentence, whatever its number. */
function about(prefix: string, spot: string): Phrase {
  const [kind = spot, number = ''] = spot.split(/ (?=\d)/);
  return { code: `${prefix}.${kind.replace("'", '').replaceAll(' ', '-')}` as Code, values: { number } };
}
