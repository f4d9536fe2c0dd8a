import {
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  type REST,
  type RequestData,
  type RequestMethod,
  type RouteLike,
} from 'discord.js';
import { z } from 'zod';
import { fileNameOf, type Picture } from '../pictures/picture.ts';
import type { RenderWorker } from '../pictures/render-worker.ts';
import { type App, report } from '../sessions/app.ts';
import { isPrivate, type Message } from '../views/message.ts';
import { Callbacks } from './callback.ts';
import { DiscordClock } from './clock.ts';
import type { PictureBudget } from './picture-budget.ts';
import { Uploads } from './uploads.ts';

/** What a failed call means for whoever made it. */
export type Trouble = 'answered' | 'dead-token' | 'no-message' | 'no-channel' | 'no-access' | 'invalid' | 'other';

const TROUBLES: Record<string, Trouble> = {
  [Code.InteractionHasAlreadyBeenAcknowledged]: 'answered',
  [Code.UnknownWebhook]: 'dead-token',
  [Code.InvalidWebhookToken]: 'dead-token',
  [Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages]: 'dead-token',
  [Code.UnknownMessage]: 'no-message',
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached]: 'no-message',
  [Code.UnknownChannel]: 'no-channel',
  [Code.InvalidActionOnArchivedThread]: 'no-channel',
  [Code.ThreadLocked]: 'no-channel',
  [Code.MissingAccess]: 'no-access',
  [Code.MissingPermissions]: 'no-access',
  [Code.InvalidFormBodyOrContentType]: 'invalid',
};

const Posted = z
  .object({ id: z.string(), flags: z.int().optional() })
  .transform(({ id, flags }) => ({ messageId: id, isPrivate: isPrivate({ flags }) }));
/** A message, or an interaction's response that holds one. */
const Sent = z.union([
  z
    .object({
      interaction: z.object({ response_message_ephemeral: z.boolean().optional() }).optional(),
      resource: z.object({ message: Posted }),
    })
    .transform(({ interaction, resource: { message } }) => ({
      messageId: message.messageId,
      isPrivate: message.isPrivate || interaction?.response_message_ephemeral,
    })),
  Posted,
]);

/** Discord may have made a message private that was sent as public. */
export type Outcome =
  | { trouble: Trouble; reference?: string }
  | { trouble?: undefined; messageId: string | undefined; isPrivate?: boolean };
type Attached = { name: string; data: Uint8Array; description?: string };
/** One that `isMotion` stands in for a board, which must follow it. */
export type Payload = { body: object; files: { name: string; data: Uint8Array }[]; isMotion?: boolean };

/** Calls to Discord that never throw: trouble is logged once, here, and named for the caller. */
export class Api {
  readonly uploads = new Uploads();
  readonly clock = new DiscordClock();
  readonly #app: App;
  readonly #rest: REST;
  readonly #callbacks: Callbacks;
  readonly #renderWorker: RenderWorker;
  readonly #pictureBudget: PictureBudget;

  constructor(app: App, rest: REST, renderWorker: RenderWorker, pictureBudget: PictureBudget) {
    this.#pictureBudget = pictureBudget;
    this.#app = app;
    this.#rest = rest;
    this.#callbacks = new Callbacks(rest);
    this.#renderWorker = renderWorker;
  }

  async call(method: RequestMethod, fullRoute: RouteLike, data: RequestData = {}): Promise<Outcome> {
    try {
      const isPlain = fullRoute.endsWith('/callback') && !data.files?.length && !data.query;
      if (isPlain && (await this.#callbacks.send(fullRoute, data.body))) return { messageId: undefined };
      // An interaction's token is its own authority.
      const request = this.#rest.request({ method, fullRoute, auth: fullRoute.startsWith('/channels/'), ...data });
      const answer = await (data.files?.length ? this.uploads.timed(request) : request);
      return (!(answer instanceof ArrayBuffer) && Sent.safeParse(answer).data) || { messageId: undefined };
    } catch (error) {
      const code = error instanceof DiscordAPIError ? error.code : undefined;
      // A refusal of any other kind, such as closed DMs, would only be refused again.
      const isForbidden = error instanceof DiscordAPIError && error.status === 403;
      const trouble = TROUBLES[code ?? ''] ?? (isForbidden ? 'no-access' : 'other');
      // The rest of the route may hold a token.
      const doing = `${method} /${fullRoute.split('/')[1]}`;
      if (trouble === 'invalid') return { trouble, reference: report(this.#app, error, doing) };
      this.#app.log.warn(
        { doing, code, cause: error instanceof Error ? error.message : String(error) },
        'A call to Discord failed',
      );
      return { trouble };
    }
  }

  /** A message as Discord takes it. It replaces all of whatever it edits, and pings only whom it names. */
  async payloadOf({ motion, ...message }: Message): Promise<Payload> {
    const moving = motion && this.#pictureBudget.isQuiet() && (await this.#withPicture({ ...message, ...motion }));
    return moving && moving.files.length > 0 ? { isMotion: true, ...moving } : this.#withPicture(message);
  }

  #draw(picture: Picture): Promise<Buffer | undefined> {
    return this.#renderWorker.draw(picture).catch((error) => void report(this.#app, error, 'drawing'));
  }

  /** The pages are what was asked for, so a crowd doesn't drop them. Drawn in turn, they let other pictures between. */
  async #pagesOf(gallery: NonNullable<Message['gallery']>): Promise<Attached[]> {
    const pages: Attached[] = [];
    for (const [at, page] of gallery.entries()) {
      const data = (await this.#draw(page)) ?? (await this.#draw(page));
      if (data) pages.push({ name: fileNameOf(page).replace('.', `-${at + 1}.`), data, description: page.alt });
    }
    return pages;
  }

  async #withPicture({ files = [], picture, gallery, embeds = [], ...rest }: Message): Promise<Payload> {
    const drawn = picture && this.#pictureBudget.takePicture() ? await this.#draw(picture) : undefined;
    const pictures = picture && drawn ? [{ name: fileNameOf(picture), data: drawn, description: picture.alt }] : [];
    const attached: Attached[] = [...(gallery ? await this.#pagesOf(gallery) : []), ...files, ...pictures];
    const body = {
      content: '',
      components: [],
      allowed_mentions: { parse: [] },
      ...rest,
      // In an embed of its own, a picture doesn't narrow the box above it.
      embeds: [
        ...embeds,
        ...pictures.map(({ name }) => ({ color: embeds[0]?.color, image: { url: `attachment://${name}` } })),
      ],
      attachments: attached.map(({ name, description }, id) => ({ id, filename: name, description })),
    };
    return { body, files: attached.map(({ name, data }) => ({ name, data })) };
  }
}
