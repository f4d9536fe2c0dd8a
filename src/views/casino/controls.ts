import type { PlainCode } from '../../common/phrase.ts';
import type { Language } from '../../locales/language.ts';
import { type Button, button, type Modal, modal } from '../controls.ts';

export const CHIP_CENTS = [100, 500, 1000, 2500, 5000, 10_000, 50_000];
export const MAX_TYPED_BETS = 1000;

export const betModal = (
  t: Language,
  id: string,
  examples: PlainCode,
  last?: { on: string; chipCents: number },
): Modal =>
  modal(t('bet.form.title'), id, {
    amount: {
      label: t('bet.form.amount'),
      placeholder: t('bet.form.amount-examples'),
      value: last && t.money(last.chipCents),
      max_length: 40,
    },
    on: { label: t('bet.form.on'), placeholder: t(examples), value: last?.on, max_length: MAX_TYPED_BETS },
  });

/** Opens a game's lesson in private. */
export const rulesButton = (t: Language, gameId: string): Button =>
  button(t('casino.button.rules'), `help:lesson:${gameId}`);
