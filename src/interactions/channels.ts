import { refuse } from '../common/refusal.ts';
import type { TxContext } from '../sessions/app.ts';
import { privately } from '../views/message.ts';
import type { Answer, CommandContext, FileJob, Input } from './input.ts';

/** Where games are not played, everything but a board is said in private. */
export const discreet = (context: CommandContext, answer: Answer | FileJob): Answer | FileJob =>
  answer.kind === 'reply' && !answer.board && !allowsGames(context)
    ? { ...answer, message: privately(answer.message) }
    : answer;

export const allowsGames = ({
  settings: { channels },
  channelId,
  parentId = channelId,
}: TxContext & Pick<Input, 'parentId'>): boolean =>
  channels.length === 0 || channels.includes(channelId) || channels.includes(parentId);

export function checkChannel(context: CommandContext): void {
  if (!allowsGames(context)) refuse('input.wrong-channel');
}
