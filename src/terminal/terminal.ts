import { setTimeout as sleep } from 'node:timers/promises';
import { plainDigits } from '../common/digits.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import { nearest } from '../common/spelling.ts';
import { isolated } from '../common/text.ts';
import type { Person } from '../games/engines/game.ts';
import type { Answer } from '../interactions/input.ts';
import { fault, type Handle, router } from '../interactions/router.ts';
import type { Routes } from '../interactions/routes.ts';
import type { Language } from '../locales/language.ts';
import { type App, report } from '../sessions/app.ts';
import { BoardUpdater } from '../sessions/board-updater.ts';
import type { Modal } from '../views/controls.ts';
import { isPrivate, refusal } from '../views/message.ts';
import { type Clock, catchUp, wait, waitMsOf } from './clock.ts';
import { complete } from './complete.ts';
import { controlFor } from './controls.ts';
import { help, OWN, welcome } from './help.ts';
import { type Completions, Keyboard } from './keyboard.ts';
import { type Done, isSlash, parseLine } from './line.ts';
import { askFields } from './modal.ts';
import { newDirectory, nextId } from './names.ts';
import { menuLines } from './print.ts';
import { type Post, TerminalScreen } from './screen.ts';
import { styled, wrapped } from './style.ts';

const SERVER_ID = '1';
const TICK_MS = 200;
const OWN_WORDS = OWN.map(([example]) => example.replace(/ .*/, ' '));

/** One server, played at one keyboard. Lines and deadlines take turns, so nothing is printed out of order. */
export class Terminal {
  readonly #app: App;
  readonly #routes: Routes;
  readonly #t: Language;
  readonly #clock: Clock;
  readonly #handle: Handle;
  readonly #screen: TerminalScreen;
  readonly #boardUpdater: BoardUpdater;
  readonly #directory = newDirectory();
  readonly #keyboard = new Keyboard((line) => this.#complete(line));
  #person: Person = this.#directory.people.named('Player');
  #channel = this.#directory.channels.named('general');
  #hasQuit = false;

  constructor(app: App, routes: Routes, clock: Clock) {
    this.#app = app;
    this.#routes = routes;
    this.#t = routes.t;
    this.#clock = clock;
    this.#handle = router(app, routes, 0);
    const reader = { ...this.#directory, t: routes.t, now: app.now };
    this.#screen = new TerminalScreen(routes, reader, (lines) => this.#keyboard.print(lines));
    this.#boardUpdater = new BoardUpdater(app, this.#screen);
  }

  /** Plays until the input ends. `notes` follow the welcome. */
  async run(notes: string[]): Promise<void> {
    this.#keyboard.print(welcome(this.#routes));
    if (notes.length > 0) this.#keyboard.print(notes.map((note) => styled('dim', note)));
    this.#screen.enter(this.#channel.id);
    while (!this.#hasQuit) {
      await this.#catchUp();
      const line = await this.#ask(
        `${styled(['bold', 'magenta'], isolated(this.#person.name))} ${styled('dim', `#${isolated(this.#channel.name)}`)} > `,
      );
      if (line === undefined) break;
      await this.#take(line).catch((error) => this.#complain(error));
    }
    this.#keyboard.close();
  }

  /** Keeps the games going while it waits. */
  async #ask(prompt: string): Promise<string | undefined> {
    const asked = this.#keyboard.ask(prompt).then((line) => ({ line }));
    for (;;) {
      const answered = await Promise.race([asked, sleep(TICK_MS, undefined, { ref: false })]);
      if (answered) return answered.line?.replace(/^[／：]/, plainDigits);
      await this.#catchUp();
    }
  }

  async #take(line: string): Promise<void> {
    if (line.startsWith(':')) return this.#own(line);
    if (isSlash(line)) return this.#do(parseLine(this.#routes, line, this.#directory));
    const { route, options, choice, post } = controlFor(this.#routes, line, this.#screen.controlsFor(this.#person));
    if (options) return this.#keyboard.print(menuLines(options));
    return this.#do({ kind: 'control', route, values: choice ? { choice } : {} }, post);
  }

  async #own(line: string): Promise<void> {
    const [, word = '', rest = ''] = line.match(/^(\S+)\s*(.*)/s) ?? [];
    switch (word.toLowerCase()) {
      case ':as':
        this.#person = this.#directory.people.named(rest || refuse('terminal.as-whom'));
        return;
      case ':in':
        this.#channel = this.#directory.channels.named(rest || refuse('terminal.in-where'));
        return this.#screen.enter(this.#channel.id);
      case ':wait': {
        const ms = waitMsOf(rest);
        await wait(this.#app, this.#boardUpdater, this.#clock, ms);
        return this.#keyboard.print([styled('dim', this.#t('terminal.waited', { waitMs: ms }))]);
      }
      case ':help':
        return this.#keyboard.print(help(this.#routes));
      case ':quit':
      case ':q':
      case ':exit':
        this.#hasQuit = true;
        return;
      default: {
        const words = OWN_WORDS.map((each) => each.trim());
        const meant = nearest(word, words);
        refuse('terminal.unknown-own', { typed: word, choices: meant ? [meant] : words });
      }
    }
  }

  #send(done: Done): Promise<Answer | undefined> {
    const from = { serverId: SERVER_ID, channelId: this.#channel.id, person: this.#person, isManager: true };
    return this.#handle({ id: nextId(), locale: this.#t.code, serverLocale: this.#t.code, ...from, ...done });
  }

  /** `pressed` is the message whose control it was. */
  async #do(done: Done, pressed?: Post): Promise<void> {
    const answer = await this.#send(done);
    if (!answer || answer.kind === 'choices') return;
    if (answer.kind === 'modal') return this.#fillIn(answer.modal, pressed);
    const { kind, message, board } = answer;
    const fresh = { id: nextId(), channelId: this.#channel.id, owner: isPrivate(message) ? this.#person : undefined };
    const post = { ...((kind === 'update' && pressed) || fresh), message, sessionId: board?.id };
    if (board) await this.#boardUpdater.show(board, async () => this.#screen.post(post));
    else this.#screen.post(post);
  }

  async #fillIn(modal: Modal, pressed?: Post): Promise<void> {
    const { values, command } = await askFields(this.#t, modal, (prompt) => this.#ask(prompt));
    if (values) return this.#do({ kind: 'control', route: modal.custom_id, values }, pressed);
    this.#keyboard.print([styled('dim', this.#t('terminal.modal-closed', { typed: modal.title }))]);
    if (command) await this.#take(command);
  }

  #complete(line: string): Promise<Completions> {
    const controls = this.#screen.controlsFor(this.#person).flat();
    const labels = controls.filter(({ isEnabled, choice }) => isEnabled && (line || !choice)).map(({ label }) => label);
    return complete(line, {
      ...this.#directory,
      routes: this.#routes,
      words: [...labels, ...OWN_WORDS],
      suggest: async (done) => {
        const answer = await this.#send(done);
        return answer?.kind === 'choices' ? answer.choices.map(({ value }) => value) : [];
      },
    });
  }

  #catchUp(): Promise<void> {
    return catchUp(this.#app, this.#boardUpdater).catch((error) => this.#complain(error));
  }

  #complain(error: unknown): void {
    if (error instanceof Refusal) {
      const lines = this.#t(error)
        .split('\n')
        .flatMap((line) => wrapped(line, 0));
      this.#keyboard.print(lines.map((line) => styled('yellow', line)));
    } else {
      const message = refusal(this.#t(fault(report(this.#app, error, 'playing in the terminal'))));
      this.#screen.post({ id: nextId(), channelId: this.#channel.id, message });
    }
  }
}
