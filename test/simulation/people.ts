// People who play to finish, from the boards that they can see, on clients that stutter and go stale.
import { bowlerUp } from '../../src/games/bowling/lane-state.ts';
import { upNext } from '../../src/games/bowling/score.ts';
import { shooterOf } from '../../src/games/craps/table.ts';
import { formatAnswer } from '../../src/games/madmath/answer.ts';
import { waitedFor } from '../../src/games/roulette/table.ts';
import { controlsOf } from '../support/limits.ts';
import { GUESTS, LONER, MANAGER, PEOPLE, PLACES, typing } from './cast.ts';
import { filledForm } from './leagues.ts';
import { planParty } from './parties.ts';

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
const URGES = { play: 30, challenge: 3, command: 4, follow: 2, stale: 2, forge: 2, repeat: 2, complete: 1 };
const ODD_PARTS = ['', '0', '1', '-1', '1.5', '1e99', '9'.repeat(30), '__proto__', 'constructor', "'", '💥'];
/** Discord repeats an event only while its token lives. */
const REPEATS_WITHIN_MS = 15 * 60_000;
const REMEMBERED = 200;

export class People {
  /** What they have done lately, and what they are in the middle of: second clicks, modals and questions. */
  #sent = [];
  #pending = [];
  /** By session: the board as it was when someone last looked, which a slow client still shows. */
  #seen = new Map();
  #lastId = 10n ** 18n;

  constructor(chance, channels, now) {
    Object.assign(this, { chance, channels, now, typing: typing(chance) });
  }

  /** What arrives in one moment. `live` are the rows of the games that are open. */
  act(count, live) {
    const { weighted, oneIn } = this.chance;
    const inputs = this.#pending.splice(0).map((make) => make());
    while (inputs.length < count) inputs.push(this[weighted(URGES)](live) ?? this.play(live));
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
  hear(input, { modal, message }) {
    const question = message?.components && controlsOf(message).find(({ label }) => label === 'Confirm');
    const submit = (id, values, messageId) =>
      this.#pending.push(() => this.input(input, input.person, id, values, { kind: 'control', messageId }));
    if (modal?.custom_id.startsWith('league:')) submit(modal.custom_id, filledForm(modal, this.chance));
    else if (modal) submit(modal.custom_id, this.#fill(modal.custom_id, input.messageId), input.messageId);
    // Deleting one's data also erases the books of one's DMs, which the auditor would take for a theft.
    if (question && input.person !== LONER && this.chance.oneIn(2)) submit(question.custom_id, {});
  }

  play(live) {
    const { weighted, pick, oneIn } = this.chance;
    const game = weighted(GAMES);
    const rows = live.filter((row) => row.game === game && !isFinished(game, JSON.parse(row.state)));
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
    const isTheirs = (each) => each.person === person && controlsOf(each.message)[0]?.custom_id.startsWith('today:');
    const card = [...this.channels.messages.values()].findLast(isTheirs);
    if (!card || oneIn(30)) return this.input(pick(PLACES), person, 'today', {});
    return this.#press(card, person, oneIn(4) ? undefined : 'bowl');
  }

  /** A manager closes a channel that has a table in it. */
  close(live) {
    const table = this.chance.pick(live.filter(({ game }) => game === 'craps' || game === 'roulette'));
    return this.input(table ?? PLACES[0], MANAGER, 'settings close', {});
  }

  complete() {
    const { pick } = this.chance;
    const route = pick(['craps bet', 'craps remove', 'craps press', 'roulette bet']);
    const values = { on: pick(['', 'p', '1', 'red, ']) };
    return this.input(pick(PLACES), pick(PEOPLE), route, values, { kind: 'autocomplete', focused: 'on' });
  }

  /** Presses something on a recent message that is no board, such as a page of help. */
  follow() {
    const isPage = ({ session, message, person }) => !session && message.components && person !== LONER;
    const page = this.chance.pick([...this.channels.messages.values()].slice(-REMEMBERED).filter(isPage));
    return page && this.#press(page, page.person);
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
    return { id, kind, route, values, focused, person, isManager, isGuest, serverId, channelId, messageId, sentMs };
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
    if (game === 'madmath' && (action === 'ask' || action === 'answer') && !oneIn(3))
      return this.input(board.place, person, `madmath ${action}`, this.#fill(`madmath:${action}ed`, board.id));
    return this.#press(board, person, action);
  }

  /** Who would move next, and how. Either may be left to chance. */
  #plan(game, state) {
    const { pick, oneIn } = this.chance;
    const betting = () => [undefined, pick(['bet', 'bet', 'chip', 'chip', 'chip', 'type', 'mine', 'repeat'])];
    const awaited = () => waitedFor(state)[0];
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
