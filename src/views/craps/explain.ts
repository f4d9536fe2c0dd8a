import type { Code, Phrase } from '../../common/phrase.ts';
import type { Language } from '../../locales/language.ts';

/** How a bet wins, for someone who has never played. */
export const explain = (t: Language, spot: string): string => t(about('craps.explain', spot));

/** The same as a whole sentence, to whoever made the bet. A line bet needs something else once it has a `point`. */
export function ruleOf(t: Language, spot: string, point: number | null = null): string {
  if (point && spot === 'pass') return ruleOf(t, `place ${point}`);
  if (point && spot === "don't pass") return t('craps.rule.dont-pass-point', { number: String(point) });
  return t(about('craps.rule', spot));
}

/** Each kind of bet has one sentence, whatever its number. */
function about(prefix: string, spot: string): Phrase {
  const [kind = spot, number = ''] = spot.split(/ (?=\d)/);
  return { code: `${prefix}.${kind.replace("'", '').replaceAll(' ', '-')}` as Code, values: { number } };
}
