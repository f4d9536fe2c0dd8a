// One interaction, from its delivery to its answer, and that answer as its sender sees it.
import { InteractionResponseType as Answer, MessageFlags, InteractionType as Type } from 'discord.js';
import { english } from '../../../src/locales/language.ts';
import { choiceFaultsOf, modalFaultsOf, textOf } from '../limits.ts';
import { poll, until } from '../until.ts';
import { fail, refuse } from './errors.ts';
import { edit, isLoading, isPrivate, PINGS_USERS, post } from './messages.ts';

const ANSWER_WITHIN_MS = 3000;
const READ_WITHIN_MS = 20;
const FOLLOW_UP_WITHIN_MS = 15;

const POSTS = [Answer.ChannelMessageWithSource, Answer.DeferredChannelMessageWithSource];
const UPDATES = [Answer.UpdateMessage, Answer.DeferredMessageUpdate];
const ANSWERS_BY_TYPE = {
  [Type.ApplicationCommand]: [...POSTS, Answer.Modal],
  [Type.MessageComponent]: [...POSTS, ...UPDATES, Answer.Modal],
  [Type.ApplicationCommandAutocomplete]: [Answer.ApplicationCommandAutocompleteResult],
  [Type.ModalSubmit]: [...POSTS, ...UPDATES],
};

export class Interaction {
  /** The messages that it made. */
  posted = [];
  #stopWaiting;

  /** `source` is the message whose control was used. */
  constructor(person, { type, name, source }) {
    const { discord } = person;
    const id = discord.snowflake();
    Object.assign(this, { discord, person, id, type, source, token: `token-${id}`, name: `${person.name}'s ${name}` });
    discord.keep(discord.interactions, this.token, this);
  }

  /** Sends the event and waits for the answer. */
  async deliver(event, { twice = false, mayDrop = false, ackOnly = !this.discord.strict }) {
    const { discord, id, type, token } = this;
    Object.assign(this, { mayRepeat: twice, mayDrop });
    const paints = discord.history.length;
    const sentMs = performance.now();
    // If this process was held up, an answer that came in time may still be unread, so its sockets get a turn first.
    let timer = setTimeout(
      () => {
        timer = setTimeout(() => this.#expire(), READ_WITHIN_MS);
      },
      discord.strict && !mayDrop ? discord.patienceMs : ANSWER_WITHIN_MS,
    );
    await new Promise((resolve) => {
      this.#stopWaiting = resolve;
      for (let copies = twice ? 2 : 1; copies > 0; copies--) {
        discord.gateway.dispatch(event.guild_id, 'INTERACTION_CREATE', { id, type, token, ...event });
      }
    });
    clearTimeout(timer);
    this.ms = performance.now() - sentMs;
    if (!ackOnly) await this.#settle(paints);
    return new Reply(this);
  }

  /** Takes the first response. */
  answer(call) {
    const { discord, source } = this;
    const { type, data = {} } = call.body;
    if (this.callback && !this.mayRepeat) discord.faults.push(`${this.name} was answered twice`);
    if (this.callback) fail(40060);
    if (this.expired) fail(10062);
    if (!ANSWERS_BY_TYPE[this.type].includes(type) || (UPDATES.includes(type) && !source)) {
      refuse(call, [`${Answer[type]} cannot answer ${this.name}`]);
    }
    if (discord.strict && type === Answer.Modal) refuse(call, modalFaultsOf(data));
    if (discord.strict && data.choices) refuse(call, choiceFaultsOf(data.choices));
    if (UPDATES.includes(type) && !discord.messages.has(source.id)) {
      this.mayDrop = true;
      fail(10008);
    }
    if (POSTS.includes(type)) {
      const body = type === Answer.ChannelMessageWithSource ? data : { flags: data.flags | MessageFlags.Loading };
      this.original = post({ ...call, body }, this.person.channel.id, this);
    }
    if (type === Answer.UpdateMessage) edit({ ...call, body: data }, source, PINGS_USERS);
    if (UPDATES.includes(type)) this.original = source;
    this.callback = { type, data };
    this.#stopWaiting();
    if (call.query.get('with_response') === 'true') return this.#receipt();
  }

  /** A test made its answer fail, so neither a retry nor silence is the bot's fault. */
  disturb({ code, after }) {
    Object.assign(this, { mayRepeat: true, mayDrop: true });
    if (!after && (code === 10062 || code === 40060)) this.#expire();
  }

  #expire() {
    if (!this.mayDrop) this.discord.faults.push(`${this.name} had no answer in time`);
    this.expired = true;
    this.#stopWaiting();
  }

  /** A deferral shows nothing: what the sender waits for comes after it. */
  async #settle(paints) {
    const { discord, original, callback } = this;
    if (callback?.type === Answer.DeferredChannelMessageWithSource) {
      await until(
        // This placeholder is about to give way to a private answer.
        () =>
          (!isLoading(original) && original.content !== english('common.answered-privately')) ||
          !discord.messages.has(original.id),
        `the deferred answer to ${this.name}`,
      );
    }
    if (callback?.type === Answer.DeferredMessageUpdate) {
      const isRepainted = () => discord.history.slice(paints).some(({ id }) => id === original.id);
      await poll(() => this.posted.length || isRepainted(), this.mayDrop ? ANSWER_WITHIN_MS : discord.patienceMs);
    }
    await discord.quiet(FOLLOW_UP_WITHIN_MS, 200);
  }

  #receipt() {
    const { id, type, original, callback } = this;
    const hasMessage = [Answer.ChannelMessageWithSource, Answer.UpdateMessage].includes(callback.type);
    return {
      interaction: {
        id,
        type,
        response_message_id: original?.id,
        response_message_loading: original && isLoading(original),
        response_message_ephemeral: original && isPrivate(original),
      },
      resource: { type: callback.type, message: hasMessage ? original : undefined },
    };
  }
}

/** Its messages are live, as on a screen: a later edit shows in `text`. */
class Reply {
  #interaction;

  constructor(interaction) {
    const { callback, source, ms } = interaction;
    this.#interaction = interaction;
    this.answered = Boolean(callback);
    this.modal = callback?.type === Answer.Modal ? callback.data : undefined;
    this.choices = callback?.data.choices;
    Object.assign(this, { source, ms });
  }

  get messages() {
    const { discord, original, posted } = this.#interaction;
    return [...new Set([original, ...posted])].filter((message) => discord.messages.has(message?.id));
  }

  get text() {
    return this.messages.map(textOf).join('\n');
  }

  /** Whether only the sender sees what was posted in answer or, if nothing was, the message that was updated. */
  get private() {
    const { posted } = this.#interaction;
    const shown = posted.length ? posted : this.messages;
    return shown.length > 0 && shown.every(isPrivate);
  }

  get files() {
    const { files } = this.#interaction.discord;
    const attachments = this.messages.flatMap((message) => message.attachments);
    return attachments.map(({ id, filename }) => ({ name: filename, bytes: files.get(id) }));
  }
}
