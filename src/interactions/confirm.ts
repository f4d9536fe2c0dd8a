import { refuse } from '../common/refusal.ts';
import { IDLE_MS } from '../games/engines/game.ts';
import { button, row } from '../views/controls.ts';
import { COLOR, notice } from '../views/message.ts';
import type { Control } from './command.ts';
import { type Answer, type CommandContext, reply, update } from './input.ts';
import { checkSingleClick } from './repeats.ts';

/** Asks first, privately, before something that can't be undone. `id` tells two questions from a double click. */
export const askFirst = (
  { t, id, person, nowMs }: CommandContext,
  question: string,
  route: string,
  detail = '',
): Answer =>
  reply({
    ...notice(question, COLOR.refused),
    components: [
      row(
        button(t('confirm.button.yes'), [route, person.id, nowMs, detail, id].join(':'), 'red'),
        button(t('confirm.button.no'), 'confirm:cancel'),
      ),
    ],
  });

/** `act` does what was asked about, and says what it did. */
export const onConfirm =
  (act: (context: CommandContext, detail: string) => Promise<string>): Control =>
  async (context, [personId, askedMs, detail = '']) => {
    if (personId !== context.person.id) refuse('confirm.not-yours');
    if (!(context.nowMs < Number(askedMs) + IDLE_MS)) refuse('confirm.expired', { limitMs: IDLE_MS });
    await checkSingleClick(context);
    return update(notice(await act(context, detail)));
  };

export const cancel: Control = async ({ t }) => update(notice(t('confirm.cancelled')));
