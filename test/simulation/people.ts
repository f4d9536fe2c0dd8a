// People who play to finish, from the boards that they can see, on clients that stutter and go stale.
import { ROUTES } from '../../src/commands/list.ts';
import { bowlerUp } from '../../src/games/bowling/lane-state.ts';
import { upNext } from '../../src/games/bowling/score.ts';
import { shooterOf } from '../../src/games/craps/table.ts';
import { formatAnswer } from '../../src/games/madmath/answer.ts';
import { waitedFor } from '../../src/games/roulette/table.ts';
import { controlsOf } from '../support/limits.ts';
import { GUESTS, LONER, localeOf, MANAGER, nameOf, PEOPLE, PLACES, SERVER_LOCALES, typing } from './cast.ts';
import { filledForm, leagueMove, leagueUpkeep } from './leagues.ts';
import { planParty } from './parties.ts';
import { stateOf } from './sight.ts';

const GAMES = {
  craps: 4,
  roulette: 4,
  'craps-solo': 1,
  'roulette-solo': 1,
  lane: 5,
  scoresheet: 4,
  replay: 1,
  madmath: 5,
  party: 4,
  sprint: 1,
};
const URGES = {
  play: 30,
  challenge: 3,
  league: 5,
  command: 4,
  follow: 1,
  explore: 3,
  stale: 2,
  forge: 2,
  repeat: 2,
  complete: 1,
};
const SUGGESTING = [...ROUTES.slashes].flatMap(([route, { options }]) =>
  Object.keys(options).flatMap((name) => (options[name].suggest ? [[route, name]] : [])),
);
/** What someone in a game does now and then, beside its main buttons. */
const TYPED = {
  craps: ['craps press', 'craps press', 'craps working', 'craps remove', 'craps leave', 'mine', 'mine'],
  roulette: ['roulette multiplayer leave', 'mine', 'mine'],
  madmath: ['madmath resign', undefined, undefined],
};
const ODD_PARTS = ['', '0', '1', '-1', '1.5', '1e99', '9'.repeat(30), '__proto__', 'constructor', "'", '💥'];
/** Discord repeats an event only while its token lives. */
const REPEATS_WITHIN_MS = 15 * 60_000;
const REMEMBERED = 200;

/** Deleting one's data also erases the books of one's DMs, which the auditor would take for a theft. */
const isTaboo = (person, { custom_id }) => person === LONER && custom_id.startsWith('privacy:delete');

/** A correction's form comes filled in with the bowler and the frame of the last ball. */
const offeredIn = ({ custom_id, components }) =>
  custom_id.includes(':corrected') &&
  Object.fromEntries(components.slice(0, 2).map(({ component }) => [component.custom_id, component.value]));

export class People {
  /** What they have done lately, and what they are in the middle of: second clicks, modals and questions. */
  #sent = [];
  #pending = [];
  /** By session: the board as it was when someone last looked, which a slow client still shows. */
  #seen = new Map();
  /** How often each control has been taken, and each person's card of the day's challenge. */
  #taken = new Map();
  #cards = new Map();
  #lastId = 2n * 10n ** 18n;

  constructor(chance, channels, now) {
    Object.assign(this, { chance, channels, now, typing: typing(chance) });
  }

  /** What arrives in one moment. `live` are the rows of the games that are open, and `leagues` those that are stored. */
  act(count, live, leagues) {
    const { weighted, oneIn } = this.chance;
    const inputs = this.#pending.splice(0).map((make) => make());
    while (inputs.length < count) inputs.push(this[weighted(URGES)](live, leagues) ?? this.play(live));
    for (const input of [...inputs]) {
      if (oneIn(30)) inputs.push(input);
      if (input.kind !== 'control' || !oneIn(10)) continue;
      const again = () => this.input(input, input.person, input.route, input.values, input);
      if (oneIn(2)) inputs.push(again());
      else this.#pending.push(again);
    }
    this.#sent = [...this.#sent, ...inputs].slice(-REMEMBERED);
    return inputs;
  }

  /** Fills in a modal, and makes up their mind about a question. */
  hear(input, { modal, message, refusal, board }) {
    if (!refusal) this.#taken.set(nameOf(input.route), this.#timesTaken(input.route) + 1);
    const [first, second] = message?.components?.[0]?.components ?? [];
    const question = second?.custom_id === 'confirm:cancel' && first;
    if (first?.custom_id?.startsWith('today:'))
      this.#cards.set(input.person, { place: input, message, id: input.messageId });
    const submit = (id, values, messageId) =>
      this.#pending.push(() => this.input(input, input.person, id, values, { kind: 'control', messageId }));
    if (modal?.custom_id.startsWith('league:')) submit(modal.custom_id, filledForm(modal, this.chance));
    else if (modal)
      submit(
        modal.custom_id,
        { ...this.#fill(modal.custom_id, input.messageId), ...offeredIn(modal) },
        input.messageId,
      );
    const isPad = !board && message?.components?.some(({ components }) => components[0].custom_id?.includes(':pad-'));
    if (isPad && !this.chance.oneIn(5))
      this.#pending.push(() => this.#tryRarest([{ place: input, person: input.person, message }]) ?? this.command());
    if (question && !isTaboo(input.person, question) && this.chance.oneIn(2)) submit(question.custom_id, {});
  }

  play(live) {
    const { weighted, pick, oneIn } = this.chance;
    const game = weighted(GAMES);
    const rows = live.filter((row) => row.game === game && !isFinished(game, stateOf(row)));
    const boardOf = (row) => this.channels.messages.get(row?.messageId);
    // Most of the play goes into the oldest games, so that they get finished.
    const board = boardOf(pick(oneIn(8) ? live : rows.filter(boardOf).slice(0, 2)));
    if (board?.session.state && !oneIn(rows.length < 2 ? 4 : 25)) return this.#move(board);
    const person = pick(PEOPLE);
    return this.input(pick(PLACES), person, ...this.typing.openings[game](person));
  }

  command(live = []) {
    const { weighted, pick, oneIn } = this.chance;
    const { commands } = this.typing;
    const route = weighted(Object.fromEntries(Object.entries(commands).map(([name, [weight]]) => [name, weight])));
    const person = route.startsWith('settings') && !oneIn(5) ? MANAGER : pick(PEOPLE);
    const table = pick(live.filter(({ game }) => game === 'craps' || game === 'roulette'));
    const place = (oneIn(2) && PLACES.find(({ channelId }) => channelId === table?.channelId)) || pick(PLACES);
    return this.input(place, person, route, commands[route][1]());
  }

  /** A few people work through the day's challenge, and now and then take it up somewhere else. */
  challenge() {
    const { pick, oneIn } = this.chance;
    const person = pick(PEOPLE.slice(0, 3));
    const card = this.#cards.get(person);
    if (!card || oneIn(30)) return this.input(pick(PLACES), person, 'today', {});
    return this.#press(card, person, oneIn(4) ? undefined : 'bowl');
  }

  league(live, leagues) {
    return leagues && ((this.chance.oneIn(3) && leagueUpkeep(this, leagues)) || leagueMove(this, live));
  }

  /** A manager closes a channel that has a table in it. */
  close(live) {
    const table = this.chance.pick(live.filter(({ game }) => game === 'craps' || game === 'roulette'));
    return this.input(table ?? PLACES[0], MANAGER, 'settings close', {});
  }

  complete() {
    const { pick } = this.chance;
    const [route, focused] = pick(SUGGESTING);
    const values = { [focused]: pick(['', '', 'p', '1', 'red, ']) };
    const place = pick(route.startsWith('league') ? PLACES.slice(0, 3) : PLACES);
    return this.input(place, pick(PEOPLE), route, values, { kind: 'autocomplete', focused });
  }

  /** Presses something on a recent message that is no board, such as a page of help or a recap. */
  follow() {
    const { pick } = this.chance;
    const isPage = ({ session, message, person }) =>
      (!session || session.state?.news) && message.components && person !== LONER;
    const page = pick(this.channels.recent(REMEMBERED).filter(isPage));
    return page && this.#press(page, page.person ?? pick(PEOPLE));
  }

  explore() {
    return this.#tryRarest(this.channels.recent(8));
  }

  /** Presses a button as it was some time ago. */
  stale() {
    const old = this.#oldPress();
    return (
      old && this.input(old, this.chance.oneIn(2) ? old.person : this.chance.pick(PEOPLE), old.route, old.values, old)
    );
  }

  /** Sends a real id with one part changed, or from another channel or person. */
  forge(_live, odd = this.chance.pick(ODD_PARTS)) {
    const { pick, below, oneIn } = this.chance;
    const [real, other] = [this.#oldPress(), this.#oldPress()];
    if (!real) return undefined;
    const parts = real.route.split(':');
    const at = below(parts.length + 1);
    parts[at] = oneIn(2) ? other.route.split(':')[at] : odd;
    const [place, person] = [oneIn(4) ? pick(PLACES) : real, oneIn(4) ? pick(PEOPLE) : real.person];
    const values = pick([real.values, real.values, other.values, { choice: odd }]);
    return this.input(place, person, parts.join(':').slice(0, 100), values, { kind: 'control' });
  }

  repeat() {
    return this.chance.pick(this.#sent.filter(({ sentMs }) => sentMs > this.now() - REPEATS_WITHIN_MS));
  }

  input({ serverId, channelId }, sender, route, values, { kind = 'command', messageId, focused } = {}) {
    const person = serverId.startsWith('dm-') ? LONER : sender;
    const [id, sentMs, isManager] = [String(++this.#lastId), this.now(), person === MANAGER];
    const isGuest = GUESTS.includes(serverId);
    const [locale, serverLocale] = [localeOf(person), SERVER_LOCALES[serverId]];
    return {
      id,
      kind,
      route,
      values,
      focused,
      person,
      isManager,
      isGuest,
      serverId,
      channelId,
      messageId,
      sentMs,
      locale,
      serverLocale,
    };
  }

  /** Presses one of the controls on these messages that have been taken least. */
  #tryRarest(messages) {
    const { pick, oneIn } = this.chance;
    const sights = messages.flatMap((shown) =>
      controlsOf(shown.message)
        .filter((control) => !isTaboo(shown.person, control) && oneIn(2))
        .map(({ custom_id }) => ({ shown, action: custom_id.split(':')[1], times: this.#timesTaken(custom_id) })),
    );
    const [{ shown, action } = {}] = sights.sort((a, b) => a.times - b.times);
    return shown && this.#press(shown, shown.person && !oneIn(8) ? shown.person : pick(PEOPLE), action);
  }

  #timesTaken(route) {
    return this.#taken.get(nameOf(route)) ?? 0;
  }

  #oldPress() {
    return this.chance.pick(this.#sent.filter(({ kind, route }) => kind === 'control' && !route.startsWith('privacy')));
  }

  #move(latest) {
    const { pick, oneIn } = this.chance;
    const board = (oneIn(6) && this.#seen.get(latest.session.id)) || latest;
    this.#seen.set(latest.session.id, latest);
    const { game, state } = board.session;
    const [mover, action] = oneIn(12) ? [] : this.#plan(game, state);
    const person = PEOPLE.find(({ id }) => id === mover?.id) ?? pick(PEOPLE.slice(0, game === 'roulette' ? 6 : 18));
    if (action === 'bet') return this.input(board.place, person, `${game} bet`, this.typing.bet(game));
    const placed = action === 'craps press' && mover?.bets.find(({ spot }) => /^(place|buy|hard)/.test(spot));
    if (placed) return this.input(board.place, person, action, { on: placed.spot });
    if (action in this.typing.commands)
      return this.input(board.place, person, action, this.typing.commands[action][1]());
    if (action === 'correct' && oneIn(2))
      return this.input(board.place, person, 'bowl correct', {
        ...this.typing.correction(),
        player: pick(state.bowlers).name,
      });
    if (game === 'madmath' && (action === 'ask' || action === 'answer') && !oneIn(3))
      return this.input(board.place, person, `madmath ${action}`, this.#fill(`madmath:${action}ed`, board.id));
    return this.#press(board, person, action);
  }

  /** Who would move next, and how. Either may be left to chance. */
  #plan(game, state) {
    const { pick, oneIn } = this.chance;
    const betting = () => [undefined, pick(['bet', 'bet', 'chip', 'chip', 'chip', 'type', 'mine', 'repeat'])];
    const awaited = () => waitedFor(state)[0];
    if (game in TYPED && oneIn(12)) return [pick(state.seats ?? state.players), pick(TYPED[game])];
    if (game === 'craps') return pick([[shooterOf(state), 'roll'], [pick(state.seats)], betting(), betting()]);
    if (game === 'roulette') return pick([[awaited(), 'spin'], [pick(state.seats)], betting(), betting()]);
    if (game === 'scoresheet') return [state.opener, oneIn(12) ? pick(['undo', 'correct']) : 'ball'];
    if (game === 'lane' && !state.hasStarted)
      return oneIn(2) ? [state.bowlers[0], pick(['start', 'computer'])] : [undefined, 'join'];
    if (game === 'lane') return [bowlerUp(state), oneIn(8) ? pick(['nudge', 'hook', 'line', 'more']) : 'bowl'];
    if (game === 'party') return planParty(state, this.chance);
    if (game !== 'madmath') return [state.opener ?? state.player];
    const { players, asker, phase } = state;
    return {
      challenged: [players[1], 'accept'],
      asking: [players[asker], 'ask'],
      answering: [players[1 - asker], 'answer'],
      over: [pick(players), 'rematch'],
    }[phase.name];
  }

  #press({ id: messageId, place, message }, person, action) {
    const { pick } = this.chance;
    const controls = controlsOf(message);
    const control = pick(controls.filter(({ custom_id }) => custom_id.split(':')[1] === action)) ?? pick(controls);
    if (!control) return this.command();
    const values = control.options ? { choice: pick(control.options).value } : {};
    return this.input(place, person, control.custom_id, values, { kind: 'control', messageId });
  }

  #fill(modalId, messageId) {
    const [game, action] = modalId.split(/(?:-solo)?:/);
    if (action === 'typed' || action === 'pad-typed') return this.typing.bet(game);
    if (action === 'pad-save') return { name: this.chance.pick(PEOPLE).name };
    if (action === 'corrected') return this.typing.correction();
    if (game === 'today') return { value: this.chance.pick(['7', '12', '24', 'pass']) };
    if (action === 'asked') return { problem: this.typing.problem() };
    const state = this.channels.messages.get(messageId)?.session?.state;
    const problem = state?.phase?.problem ?? state?.problems?.[state.closed];
    return { value: problem && this.chance.oneIn(2) ? formatAnswer(problem) : this.chance.pick(['7', '7', 'pass']) };
  }
}

/** Played to its end, though its board still offers another game. */
export function isFinished(game, state) {
  if (game === 'lane') return state.hasStarted && !bowlerUp(state);
  if (game === 'scoresheet') return upNext(state.bowlers) === undefined;
  if (game === 'party' || game === 'sprint') return state.phase.name === 'over';
  return state.phase?.ending === 'points' || state.frame === 10;
}
