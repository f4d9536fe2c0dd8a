import assert from 'node:assert/strict';
import {
  PermissionFlagsBits as Can,
  ChannelType,
  InteractionContextType as Context,
  InteractionType as Type,
} from 'discord.js';
import { controlsOf } from '../limits.ts';
import { until } from '../until.ts';
import { commandData, menuData, modalData } from './forms.ts';
import { Interaction } from './interaction.ts';
import { isPrivate } from './messages.ts';

const MEMBER = Can.ViewChannel | Can.SendMessages | Can.UseApplicationCommands;

/** A RegExp, or a button's exact words, which a count or an amount may follow. */
const labelled =
  (wanted) =>
  ({ label = '' }) =>
    wanted instanceof RegExp
      ? wanted.test(label)
      : label.startsWith(wanted) && /^( \P{L}|$)/u.test(label.slice(wanted.length));

/**
 * Someone who uses the bot. Each action gives the bot's reply, and takes a last argument `how`:
 * - `twice`: the event is delivered twice.
 * - `mayDrop`: no answer is no fault.
 * - `ackOnly`: don't wait for what follows the first response.
 * - `focus`: the option being typed, which makes a slash command a call for autocomplete.
 * - `event`: fields that replace those of Discord's event.
 * - `on`: the message whose control is used. A `structuredClone` made earlier is a screen that is out of date.
 */
export class Person {
  constructor(discord, name, { manager = false, bot = false, guild = 0 } = {}) {
    const id = discord.snowflake();
    const user = { id, username: `user${id.slice(-6)}`, global_name: name, discriminator: '0', avatar: null, bot };
    const permissions = String(manager ? MEMBER | Can.ManageGuild : MEMBER);
    const member = { user, nick: null, roles: [], joined_at: new Date(0).toISOString(), flags: 0, permissions };
    Object.assign(this, { discord, id, name, user, member, guild: discord.guilds[guild] });
    this.channel = this.guild.channels[0];
  }

  /** The same person in another channel or server, each given by its number. */
  in(channel, guild) {
    const place = this.discord.guilds[guild] ?? this.guild ?? this.discord.guilds[0];
    return this.#movedTo(place, place.channels[channel]);
  }

  /** The same person in the channel's one thread. */
  inThread() {
    const { id, guild_id } = this.channel;
    const thread_metadata = {
      archived: false,
      locked: false,
      auto_archive_duration: 1440,
      archive_timestamp: this.member.joined_at,
    };
    const thread = { type: ChannelType.PublicThread, name: 'thread', guild_id, parent_id: id, thread_metadata };
    return this.#movedTo(this.guild, this.discord.channel(twinOf(id), thread));
  }

  inDm() {
    return this.#movedTo(
      undefined,
      this.discord.channel(twinOf(this.id), { type: ChannelType.DM, recipients: [this.user] }),
    );
  }

  /** The same person in a chat from `discord.privateChat()`. */
  inChat(channel) {
    return Object.assign(this.#movedTo(undefined, channel), { isGuest: true });
  }

  /** The same person, with the app on their account, in a server that has not added it. */
  asGuest({ mayUseApps = true } = {}) {
    return Object.assign(this.#movedTo(this.guild, this.channel), { isGuest: true, isMuted: !mayUseApps });
  }

  get context() {
    if (this.guild) return Context.Guild;
    return this.channel.type === ChannelType.GroupDM ? Context.PrivateChannel : Context.BotDM;
  }

  /** Picks from the Apps menu of a Person, or of a message that has these files. */
  async menu(name, target, how = {}) {
    return this.#send({ type: Type.ApplicationCommand, name: `menu ${name}` }, menuData(this, name, target), how);
  }

  /** `slash('craps bet', { amount: 100 })`. A user is a Person, and a file is `{ name, bytes }`. */
  async slash(path, values = {}, how = {}) {
    const type = how.focus ? Type.ApplicationCommandAutocomplete : Type.ApplicationCommand;
    return this.#send({ type, name: `/${path}` }, commandData(this, path, values, how.focus), how);
  }

  /** Waits for an enabled button, and presses it. */
  press(label, how) {
    return this.#use(`button ${label}`, labelled(label), undefined, how);
  }

  /** Waits for a menu that offers this value or label, and picks it. */
  choose(choice, how) {
    const optionIn = ({ options }) => options?.find(({ value, label }) => value === choice || label === choice);
    return this.#use(`choice ${choice}`, optionIn, (menu) => [optionIn(menu).value], how);
  }

  /** Fills in the modal that `reply` opened: with one value, a list in order, or an object by label or custom_id. */
  async submit({ modal, source }, fields, how = {}) {
    assert(modal, 'the reply opened no modal');
    return this.#send({ type: Type.ModalSubmit, name: `modal ${modal.title}`, source }, modalData(modal, fields), how);
  }

  /** The newest message here with an enabled button of that label, if any. */
  sees(label) {
    return this.visible().findLast((message) => controlsOf(message).some(labelled(label)));
  }

  /** The channel's messages as this person sees them, oldest first. */
  visible() {
    const isShown = (message) => !isPrivate(message) || message.interaction_metadata.user.id === this.id;
    return [...this.discord.messages.values()].filter(
      (message) => message.channel_id === this.channel.id && isShown(message),
    );
  }

  #movedTo(guild, channel) {
    assert(channel, 'there is no such channel');
    return Object.assign(new Person(this.discord, this.name), this, { guild, channel });
  }

  async #use(name, isWanted, valuesOf, how = {}) {
    const find = () => (how.on ? [how.on] : this.visible()).findLast((message) => controlsOf(message).some(isWanted));
    const shown = find() ?? (await until(find, `${this.name} to see the ${name}`));
    const control = controlsOf(shown).find(isWanted);
    const source = this.discord.messages.get(shown.id) ?? shown;
    const data = { custom_id: control.custom_id, component_type: control.type, values: valuesOf?.(control) };
    return this.#send({ type: Type.MessageComponent, name, source }, data, how);
  }

  #send(action, data, how) {
    const { discord, guild, channel, member, user } = this;
    const place = guild
      ? { member, guild_id: guild.id, guild: { id: guild.id, locale: 'en-US', features: [] } }
      : { user };
    const event = {
      data,
      context: this.context,
      channel,
      channel_id: channel.id,
      message: how.on ?? action.source,
      application_id: discord.application.id,
      app_permissions: discord.appPermissions,
      authorizing_integration_owners: this.isGuest ? { 1: this.id } : { 0: guild?.id ?? '0' },
      attachment_size_limit: 10 * 2 ** 20,
      entitlements: [],
      locale: 'en-US',
      version: 1,
      ...place,
      ...how.event,
    };
    return new Interaction(this, action).deliver(event, how);
  }
}

/** A second id that follows from the first, so that everyone finds the same thread, and a person the same DM. */
const twinOf = (id) => String(BigInt(id) + 2n ** 22n);
