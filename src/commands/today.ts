import { ensureAccount } from '../bank/accounts.ts';
import type { Day } from '../common/calendar.ts';
import { phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { IDLE_MS } from '../games/engines/game.ts';
import { type Parts, partsOf } from '../games/today/challenge.ts';
import { answer, type Choices, emojiOf, reaim, roll, scoreOf, type Try, topScore } from '../games/today/try.ts';
import { announcement } from '../interactions/announcement.ts';
import { checkChannel } from '../interactions/channels.ts';
import { type Command, type Control, slash } from '../interactions/command.ts';
import { type Answer, type CommandContext, prompt, refused, reply, typed, update } from '../interactions/input.ts';
import { readMath } from '../interactions/reading.ts';
import { checkSingleClick } from '../interactions/repeats.ts';
import { todayIn, untilAfterMs, usedDay } from '../sessions/days.ts';
import { streakOf } from '../sessions/streaks.ts';
import { countTry, enterDay, finishersOf, loadTry, type OpenTry, storeTry } from '../sessions/today.ts';
import type { Message } from '../views/message.ts';
import { finalCard, guideCard, laneCard, problemCard, problemForm } from '../views/today/private.ts';
import { Finish, invitation, playRow, resultPost } from '../views/today/public.ts';

const result = announcement('today-result', Finish, resultPost);

const partsIn = ({ app, settings }: CommandContext): Parts => partsOf(app.games.on(settings)) ?? refuse('today.off');

const open = async (context: CommandContext, day: Day): Promise<OpenTry> =>
  loadTry(context, await ensureAccount(context, context.person), day, partsIn(context));

/** Where the try stands. The first time that it is seen to be finished in a server, its result is posted there. */
async function cardOf(context: CommandContext, opened: OpenTry): Promise<Message> {
  const { account, day, current } = opened;
  const { t, person } = context;
  if (current.problem) return problemCard(t, current, current.problem);
  if (current.bowler) return laneCard(t, current, current.bowler);
  const streak = await countTry(context, opened);
  if (streak !== undefined) {
    const { score } = scoreOf(current);
    const [, second] = (await finishersOf(context, day.day)).best;
    const tookLead = score > (second?.score ?? score);
    const finish = { person, day: day.day, score, top: topScore(current), line: emojiOf(current), streak, tookLead };
    result.post(context, `${day.day}-${account.accountId}`, finish);
  }
  return finalCard(t, current, await streakOf(context, account.accountId), untilAfterMs(context, day));
}

/** A control on the private card. Someone who is in the middle of a try at midnight has a while to finish it. */
const onCard =
  (press: (context: CommandContext, opened: OpenTry, detail: string) => Promise<Answer>): Control =>
  async (context, [drawnFor, turn, , detail]) => {
    const withPlay = { components: [playRow(context.t)] };
    const day = await usedDay(context, 'today', context.person.id);
    if (!day || String(day.day) !== drawnFor || untilAfterMs(context, day) + IDLE_MS <= 0)
      return refused(context.t, phrase('today.over'), withPlay);
    const opened = await open(context, day);
    if (turn && turn !== String(opened.current.turn)) return refused(context.t, phrase('today.stale'), withPlay);
    return press(context, opened, detail || typed(context, 'choice'));
  };

const onChoice = (choose: (current: Try, detail: string, context: CommandContext) => Choices): Control =>
  onCard(async (context, opened, detail) => {
    const choices = choose(opened.current, detail, context);
    await checkSingleClick(context);
    return update(await cardOf(context, storeTry(context, opened, choices)));
  });

export const today: Command = {
  name: 'today',
  description: 'today.command',
  spansServers: true,
  slashes: {
    '': slash('today.command', {}, async (context) => {
      checkChannel(context);
      const day = todayIn(context);
      const finishers = await finishersOf(context, day.day);
      return reply(invitation(context.publicT, day.day, partsIn(context), finishers, day.endsMs - context.nowMs));
    }),
  },
  boards: [result],
  controls: {
    'today:play': async (context) => {
      checkChannel(context);
      return reply(await cardOf(context, await open(context, await enterDay(context, context.person.id))));
    },
    'today:show': onCard(async (context, opened) => update(await cardOf(context, opened))),
    'today:more': onCard(async ({ t }, { current }) => update(guideCard(t, current))),
    'today:answer': onCard(async ({ t }, { current }) =>
      prompt(problemForm(t, current, current.problem ?? refuse('today.stale'))),
    ),
    'today:answered': onChoice((current, _detail, context) =>
      answer(current, readMath(context, typed(context, 'value'))),
    ),
    'today:nudge': onChoice((current, by) => reaim(current, ({ line }) => ({ line: line + Number(by) }))),
    'today:line': onChoice((current, line) => reaim(current, () => ({ line: Number(line) }))),
    'today:hook': onChoice((current, hook) => reaim(current, () => ({ hook }))),
    'today:bowl': onChoice(roll),
  },
};
