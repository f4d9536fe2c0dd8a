import { refuse } from '../common/refusal.ts';
import { isolated } from '../common/text.ts';
import { notePresent } from '../store/accounts.ts';
import { privately } from '../views/message.ts';
import type { Answer, CommandContext, FileJob, User } from './input.ts';

/** A bet loads its account, which notes who is present, so it is spared a second statement. */
const BET_ROUTE = /^(?:craps|roulette)(?: bet$|(?:-solo)?:(?:again|chip|typed):)/;

/** Goes around every command and press: it stores a new name, and keeps all but boards private where games are not. */
export async function withManners(
  context: CommandContext,
  run: () => Promise<Answer | FileJob>,
): Promise<Answer | FileJob> {
  if (!BET_ROUTE.test(context.route)) await notePresent(context.db, context.serverId, context.person);
  const answer = await run();
  return answer.kind === 'reply' && !answer.board && !allowsGames(context)
    ? { ...answer, message: privately(answer.message) }
    : answer;
}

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
