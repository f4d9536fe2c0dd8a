import {
  type APIInteraction,
  InteractionType,
  MessageFlags,
  RequestMethod,
  InteractionResponseType as Response,
  type RouteLike,
  Routes,
} from 'discord.js';
import { sum } from '../common/money.ts';
import type { Answer, Deadline } from '../interactions/input.ts';
import { fault } from '../interactions/router.ts';
import type { Language } from '../locales/language.ts';
import type { Shown } from '../sessions/board-updater.ts';
import type { Session } from '../sessions/state.ts';
import { COLOR, isPrivate, type Message, notice, refusal } from '../views/message.ts';
import type { Api, Outcome, Payload } from './api.ts';
import { channelIdOf, isGuest } from './input.ts';
import type { DiscordScreen } from './screen.ts';

const ANSWER_WITHIN_MS = 3000;
/** An answer that isn't ready at this age is deferred. */
const DEFER_AFTER_MS = 2000;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** `route` edits the message, unless it is a follow-up. */
type Delivery = { outcome: Outcome; route?: RouteLike };

/** Delivers the answer to one interaction, in time. */
export class Responder implements Deadline {
  /** The time in the interaction's id, by this machine's clock. */
  readonly sentMs: number;
  readonly #api: Api;
  readonly #screen: DiscordScreen;
  readonly #t: Language;
  readonly #interaction: APIInteraction;
  readonly #webhook: RouteLike;
  readonly #original: RouteLike;
  readonly #timer: NodeJS.Timeout;
  readonly #arrivedMs = Date.now();
  readonly #deferAtMs: number;
  #deferral: Promise<Outcome> | undefined;
  #isExtended = false;
  #isDeferredPrivately = false;

  constructor(api: Api, screen: DiscordScreen, t: Language, interaction: APIInteraction) {
    this.#t = t;
    this.#api = api;
    this.#screen = screen;
    this.#interaction = interaction;
    this.#webhook = Routes.webhook(interaction.application_id, interaction.token);
    this.#original = `${this.#webhook}/messages/@original`;
    const ageMs = Math.max(api.clock.ageMs(interaction.id), 0);
    const leftMs = DEFER_AFTER_MS - ageMs;
    this.sentMs = Math.round(this.#arrivedMs - ageMs);
    this.#deferAtMs = this.#arrivedMs + leftMs;
    this.#timer = setTimeout(() => this.extend(), Math.max(leftMs, 0));
  }

  isSafe(): boolean {
    return this.#deferral ? this.#isExtended : Date.now() < this.#deferAtMs;
  }

  async extend(): Promise<boolean> {
    this.done();
    this.#deferral ??= this.#defer();
    const { trouble } = await this.#deferral;
    // discord.js may have retried a call that had landed.
    this.#isExtended = !trouble || trouble === 'answered';
    return this.#isExtended;
  }

  /** There is nothing to say, or it has been said. */
  done(): void {
    clearTimeout(this.#timer);
  }

  async send(answer: Answer): Promise<Shown> {
    if ('message' in answer) return this.#sendMessage(answer.message, answer.kind === 'update', answer.board);
    this.done();
    if (answer.kind === 'choices')
      await (this.#deferral ??
        this.#callback(Response.ApplicationCommandAutocompleteResult, { choices: answer.choices }));
    else if (this.#deferral) return this.#sendMessage(notice(this.#t('common.too-slow-to-open')), false);
    else await this.#callback(Response.Modal, answer.modal);
    return 'later';
  }

  /** One more message, once the interaction has been answered. */
  async followUp(message: Message): Promise<void> {
    await this.#api.call(RequestMethod.Post, this.#webhook, await this.#api.payloadOf(message));
  }

  /** A command's placeholder is public, unless its answer is already known to be private. */
  #defer(isSecret = false): Promise<Outcome> {
    const { type, message } = this.#interaction;
    this.#isDeferredPrivately = isSecret && !message;
    return type === InteractionType.ApplicationCommandAutocomplete
      ? this.#callback(Response.ApplicationCommandAutocompleteResult, { choices: [] })
      : message
        ? this.#callback(Response.DeferredMessageUpdate)
        : this.#callback(
            Response.DeferredChannelMessageWithSource,
            isSecret ? { flags: MessageFlags.Ephemeral } : undefined,
          );
  }

  async #sendMessage(message: Message, isUpdate: boolean, board?: Session<unknown>): Promise<Shown> {
    const isIdWanted = board?.ownerId === '' && !isUpdate;
    const { outcome, route, payload } = await this.#deliver(message, isUpdate, isIdWanted);
    if (outcome.trouble === 'invalid') await this.#deliver(refusal(this.#t(fault(outcome.reference))), false, false);
    if (outcome.trouble) return 'later';

    const channelId = channelIdOf(this.#interaction) ?? '';
    if (this.#screen.heardFrom(this.#interaction, channelId)) await this.followUp(notice(this.#t('common.no-access')));
    // Having the message sent back would cost a tenth of a solo bet, so its board goes by the interaction's id.
    const messageId = isUpdate ? this.#interaction.message?.id : (outcome.messageId ?? this.#interaction.id);
    if (!board || !messageId) return 'later';
    const editRoute = route ?? `${this.#webhook}/messages/${messageId}`;
    const isGuestBoard = !board.ownerId && isGuest(this.#interaction);
    if (isGuestBoard && this.#isUnseen(board, outcome.isPrivate, isUpdate)) return this.#unseen(board, editRoute);
    const { editRoutes } = this.#screen;
    // An earlier solo bet's message is never edited again.
    if (board.ownerId && board.messageId) editRoutes.forget(board.messageId);
    if (isGuestBoard) editRoutes.keep(board.serverId, messageId, editRoute);
    else editRoutes.remember(messageId, editRoute);
    // Other boards get their picture with the next move. A finished game has none, so it is tried once more.
    const lacksCard = message.picture?.kind === 'scorecard' && payload.files.length === 0;
    return { messageId, isPartial: payload.isMotion || lacksCard };
  }

  /** Discord makes a guest's replies private for a person who may not use outside apps in that server. */
  #isUnseen(board: Session<unknown>, cameOutPrivate: boolean | undefined, isUpdate: boolean): boolean {
    const { message: pressed } = this.#interaction;
    if (isUpdate && pressed) return isPrivate({ flags: pressed.flags }) && pressed.id !== board.messageId;
    return cameOutPrivate === true && this.#screen.isShared(board);
  }

  /** A private copy must not take the place of a board that others see. A game that has no other is taken back. */
  async #unseen(board: Session<unknown>, editRoute: RouteLike): Promise<Shown> {
    if (board.id !== this.#interaction.id) return 'later';
    await this.#screen.withdraw(board);
    const why = { ...notice(this.#t('anywhere.unseen'), COLOR.refused), flags: undefined };
    await this.#api.call(RequestMethod.Patch, editRoute, await this.#api.payloadOf(why));
    return 'unreachable';
  }

  async #deliver(message: Message, isUpdate: boolean, isIdWanted: boolean): Promise<Delivery & { payload: Payload }> {
    // Privacy is fixed when a message is first sent.
    const payload = await this.#api.payloadOf(isUpdate ? { ...message, flags: undefined } : message);
    this.done();
    const bytes = sum(payload.files, ({ data }) => data.length);
    const leftMs = this.#deferAtMs + ANSWER_WITHIN_MS - DEFER_AFTER_MS - Date.now();
    if (bytes > 0 && !this.#deferral && !this.#api.uploads.fitsIn(leftMs, bytes))
      this.#deferral = this.#defer(isPrivate(message));
    const { outcome, route } = await (this.#deferral
      ? this.#afterDeferral(payload, isUpdate, isPrivate(message))
      : this.#directly(payload, isUpdate, isIdWanted));
    return { outcome, route, payload };
  }

  async #directly({ body, files }: Payload, isUpdate: boolean, isIdWanted: boolean): Promise<Delivery> {
    const type = isUpdate ? Response.UpdateMessage : Response.ChannelMessageWithSource;
    const outcome = await this.#callback(type, body, files, isIdWanted);
    if (outcome.trouble !== 'answered') return { outcome, route: this.#original };
    // discord.js retried a call that had landed, so all that is missing is the new board's id.
    return {
      outcome: isIdWanted ? await this.#api.call(RequestMethod.Get, this.#original) : { messageId: undefined },
      route: this.#original,
    };
  }

  async #afterDeferral(payload: Payload, isUpdate: boolean, isSecret: boolean): Promise<Delivery> {
    await this.#deferral;
    const hasPlaceholder = !this.#interaction.message;
    if (isUpdate || (hasPlaceholder && (!isSecret || this.#isDeferredPrivately))) {
      // The deferral has fixed its privacy.
      const edit = { ...payload, body: { ...payload.body, flags: undefined } };
      return { outcome: await this.#api.call(RequestMethod.Patch, this.#original, edit), route: this.#original };
    }
    // The placeholder is public, and the first follow-up would fill it whatever its flag. So it is filled, then deleted.
    if (hasPlaceholder) {
      const filled = await this.#api.call(RequestMethod.Patch, this.#original, {
        body: { content: this.#t('common.answered-privately') },
      });
      if (filled.trouble) return { outcome: filled };
    }
    const outcome = await this.#api.call(RequestMethod.Post, this.#webhook, payload);
    if (hasPlaceholder) await this.#api.call(RequestMethod.Delete, this.#original);
    return { outcome };
  }

  async #callback(type: Response, data?: object, files?: Payload['files'], withResponse = false): Promise<Outcome> {
    const { id, token } = this.#interaction;
    const outcome = await this.#api.call(RequestMethod.Post, Routes.interactionCallback(id, token), {
      body: { type, data },
      files,
      query: withResponse ? WITH_RESPONSE : undefined,
    });
    if (!outcome.trouble) this.#api.clock.learn(id, this.#arrivedMs, ANSWER_WITHIN_MS);
    return outcome;
  }
}
