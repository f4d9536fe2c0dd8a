import { refuse } from '../common/refusal.ts';
import { isolated } from '../common/text.ts';
import { privately } from '../views/message.ts';
import type { Answer, CommandContext, FileJob, User } from './input.ts';

/** Where games are not played, everything but a board is said in private. */
export const discreet = (context: CommandContext, answer: Answer | FileJob): Answer | FileJob =>
  answer.kind === 'reply' && !answer.board && !allowsGames(context)
    ? { ...answer, message: privately(answer.message) }
    : answer;

const allowsGames = ({ settings: { channels }, channelId, parentId = channelId }: CommandContext): boolean =>
  channels.length === 0 || channels.includes(channelId) || channels.includes(parentId);

export function checkChannel(context: CommandContext): void {
  if (allowsGames(context)) return;
  refuse(
    'wrong-channel',
    "Games aren't played in this channel. /help lists the channels where they are. A manager can allow this one, or everywhere, with /settings channel.",
  );
}

export function checkMayBePaid({ isBot, hasLeft, name }: User): void {
  if (isBot) refuse('bot', 'Bots have no bankroll. Pick a person.');
  if (hasLeft) refuse('has-left', `${isolated(name)} isn't in this server. Pick someone who is.`);
}
