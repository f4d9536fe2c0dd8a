// A tour of the whole bot in one language. The simulation's people play, and also try each control that is new to them.
import { ROUTES } from '../../src/commands/list.ts';
import { router } from '../../src/interactions/router.ts';
import { selectSessions } from '../../src/store/sessions.ts';
import { isPrivate } from '../../src/views/message.ts';
import { Bot } from '../simulation/bot.ts';
import { MANAGER, PLACES } from '../simulation/cast.ts';
import { chanceFrom } from '../simulation/chance.ts';
import { Channels } from '../simulation/channels.ts';
import { leagueMove, OPENING } from '../simulation/leagues.ts';
import { People } from '../simulation/people.ts';
import { controlsOf } from '../support/limits.ts';

/** Gives all that was shown: each a `message`, a `modal` or `choices`, with the `route` that led to it. */
export async function tour({ locale, serverLocale = locale, routes = ROUTES, steps, seed = 1 }) {
  let nowMs = Date.UTC(2030, 0, 1);
  const [chance, now] = [chanceFrom(seed), () => ++nowMs];
  const channels = new Channels(now);
  const people = new People(chance, channels, now);
  const bot = await Bot.start({ url: ':memory:', channels, now, below: chance.below, logged: [] });
  const handle = router(bot.app, routes, 0);
  const [shown, tried] = [[], new Set()];

  async function land() {
    for (const call of [...channels.wire]) channels.land(call, 'lands');
    await bot.rest();
  }

  async function serve(input) {
    // A choice of language would take the tour out of its own.
    if (input.values.language) input.values.language = 'auto';
    const answer = await handle({
      ...input,
      locale,
      serverLocale: /^\d/.test(input.serverId) ? serverLocale : undefined,
    });
    if (!answer) return;
    const { kind, message, board } = answer;
    const pressed = channels.messages.get(input.messageId)?.message;
    const isSecret = !board && (!message || (kind === 'update' ? pressed && isPrivate(pressed) : isPrivate(message)));
    shown.push({ ...answer, route: input.route, serverId: input.serverId, isPrivate: isSecret });
    bot.deliver(input, answer);
    if (board) await land();
    people.hear(input, answer);
    if (message) await explore(input, message);
  }

  async function explore(input, message) {
    for (const { custom_id: route, options = [{}] } of controlsOf(message))
      for (const { value: choice } of options) {
        const key = `${route} ${choice}`.replace(/\d+/g, '');
        if (tried.has(key)) continue;
        tried.add(key);
        const messageId = [...channels.messages.values()].find((each) => each.message === message)?.id;
        await serve(people.input(input, input.person, route, choice ? { choice } : {}, { kind: 'control', messageId }));
      }
  }

  async function tryEveryCommand() {
    for (const [route, { options }] of routes.slashes)
      if (Object.values(options).every(({ json }) => !json.required))
        await serve(people.input(PLACES[0], MANAGER, route, {}));
  }

  await tryEveryCommand();
  for (let step = 0; step < steps; step++) {
    nowMs += chance.oneIn(40) ? 40_000 : chance.below(1000);
    const live = await selectSessions(bot.app.store).where('dueMs', 'is not', null).execute();
    for (const input of people.act(6, live)) await serve(input);
    await bot.fire();
    await bot.paint();
    await land();
  }
  for (const move of OPENING) await serve(people.input(...move));
  for (let move = 0; move < steps / 3; move++) await serve(leagueMove(people, []));
  await tryEveryCommand();
  await bot.app.store.close();
  const painted = channels.painted.map(({ message, session }) => ({ message, board: session, route: session.game }));
  return [...shown, ...painted];
}
