import type { Person } from '../games/engines/game.ts';
import type { Routes } from '../interactions/routes.ts';
import type { Screen, Shown } from '../sessions/board-updater.ts';
import type { Ping } from '../sessions/pings.ts';
import type { SessionRow } from '../store/schema.ts';
import type { Message } from '../views/message.ts';
import { pingMessage } from '../views/pings.ts';
import { type Control, controlsOf } from './controls.ts';
import { save } from './files.ts';
import type { Reader } from './markdown.ts';
import { nextId } from './names.ts';
import { printed } from './print.ts';
import { styled } from './style.ts';

/** Of a channel's messages that are no boards, only this many of the newest keep their buttons. */
const MAX_LOOSE_POSTS = 50;

/** A message in a channel. */
export interface Post {
  id: string;
  channelId: string;
  message: Message;
  /** The one person who sees it, if it is private. */
  owner?: Person;
  /** The session whose board it is. */
  sessionId?: string;
}

/** The channels, of which a terminal shows one at a time. An edited message is printed again, and so is the newest. */
export class TerminalScreen implements Screen {
  readonly #routes: Routes;
  readonly #reader: Reader;
  readonly #print: (lines: string[]) => void;
  #channelId = '';
  /** Those that have controls or have yet to be seen, newest first. */
  #posts: (Post & { controls: Control[]; isSeen: boolean })[] = [];

  constructor(routes: Routes, reader: Reader, print: (lines: string[]) => void) {
    this.#routes = routes;
    this.#reader = reader;
    this.#print = print;
  }

  /** Turns to a channel, and shows its live boards and whatever was missed there. */
  enter(channelId: string): void {
    this.#channelId = channelId;
    for (const post of this.#posts.toReversed())
      if (post.channelId === channelId && (post.sessionId || !post.isSeen)) this.post(post);
  }

  /** The controls that a person can see here, message by message, newest first. */
  controlsFor({ id }: Person): (Control & { post: Post })[][] {
    return this.#posts
      .filter(({ channelId, owner }) => channelId === this.#channelId && (!owner || owner.id === id))
      .map((post) => post.controls.map((control) => ({ ...control, post })));
  }

  /** Shows a message, in place of any with its id and of its session's last board. */
  post(post: Post, lines = this.#linesOf(post)): { messageId: string } {
    const { t } = this.#routes;
    const isSeen = post.channelId === this.#channelId;
    if (isSeen)
      this.#print([...lines, ...(post.message.files ?? []).map((file) => styled('cyan', `  ${t(save(file))}`))]);
    const others = this.#posts.filter(
      ({ id, sessionId }) => id !== post.id && (!sessionId || sessionId !== post.sessionId),
    );
    const kept = { ...post, message: { ...post.message, files: [] }, controls: controlsOf(t, post.message), isSeen };
    let loose = 0;
    this.#posts = [kept, ...others].filter(
      (each) => !each.isSeen || (each.controls.length > 0 && (each.sessionId || ++loose <= MAX_LOOSE_POSTS)),
    );
    return { messageId: post.id };
  }

  async paint(row: SessionRow): Promise<Shown> {
    const post = {
      id: row.messageId ?? nextId(),
      channelId: row.channelId,
      sessionId: row.id,
      message: this.#routes.boardOf(row),
    };
    const before = this.#posts.find(({ sessionId }) => sessionId === row.id)?.message;
    const [embed] = post.message.embeds ?? [];
    // An old result printed again, only to lose its buttons, would look like a new one.
    const hasOnlyEnded = row.dueMs === null && before && embed?.description === before.embeds?.[0]?.description;
    const { t } = this.#routes;
    const ending = embed?.title ? t('terminal.ended', { title: embed.title }) : t('terminal.ended-untitled');
    return this.post(post, hasOnlyEnded ? [styled('dim', ending)] : undefined);
  }

  async retire(): Promise<void> {
    // Posting a session's new board has dropped its old one already.
  }

  async ping(ping: Ping): Promise<void> {
    this.post({
      id: nextId(),
      channelId: ping.row.channelId,
      message: pingMessage(this.#routes.languageOf(ping.row.language), ping),
    });
  }

  #linesOf({ message, owner }: Post): string[] {
    return printed(message, this.#reader, owner?.name);
  }
}
