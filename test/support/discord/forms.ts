// What Discord's own client does with a slash command or a modal: it checks what was typed, and packs it.
import assert from 'node:assert/strict';
import { ApplicationCommandType as Command, ComponentType, ApplicationCommandOptionType as Option } from 'discord.js';

const isBranch = ({ type }) => type === Option.Subcommand || type === Option.SubcommandGroup;

const isOffered = ({ contexts, integration_types }, { context, isGuest }) =>
  (contexts?.includes(context) ?? true) && (!isGuest || integration_types?.includes(1));

/** The `data` of a context menu, on a Person or on a message with a list of files. */
export function menuData(person, name, target) {
  const { discord } = person;
  const type = Array.isArray(target) ? Command.Message : Command.User;
  const command = discord.commands.find((each) => each.type === type && each.name === name);
  assert(command && isOffered(command, person), `the menu ${name} is not offered here`);
  const data = { id: command.id, name, type, resolved: {} };
  if (type === Command.User) return { ...data, target_id: pack(person, { type: Option.User }, target, data.resolved) };
  const message = { id: discord.snowflake(), attachments: target.map((file) => discord.upload(file)) };
  return { ...data, target_id: message.id, resolved: { messages: { [message.id]: message } } };
}

/** The `data` of a slash command, or of its autocomplete when `focus` names an option. */
export function commandData(person, path, values, focus) {
  const { discord, guild } = person;
  const [name, ...words] = path.split(' ');
  const offered = [...(discord.guildCommands.get(guild?.id) ?? []), ...discord.commands];
  const chain = [offered.find((command) => command.name === name)];
  for (const word of words)
    chain.push(chain.at(-1)?.options?.find((option) => isBranch(option) && option.name === word));
  const [command, ...branches] = chain;
  const declared = chain.at(-1)?.options ?? [];
  assert(chain.at(-1) && !declared.some(isBranch), `/${path} is not a registered command`);
  assert(isOffered(command, person), `/${path} is not offered here`);
  const missing = declared.find((option) => option.required && !(option.name in values));
  assert(focus || !missing, `/${path} requires the option ${missing?.name}`);

  const resolved = {};
  const given = Object.entries(focus ? { [focus]: '', ...values } : values).map(([key, value]) => {
    const option = declared.find((candidate) => candidate.name === key);
    assert(option, `/${path} has no option ${key}`);
    if (key !== focus) return { name: key, type: option.type, value: pack(person, option, value, resolved) };
    assert(option.autocomplete, `${key} of /${path} has no autocomplete`);
    return { name: key, type: option.type, value: String(value), focused: true };
  });
  const options = branches.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], given);
  return { id: command.id, name, type: command.type, options, ...(Object.keys(resolved).length && { resolved }) };
}

/** People, channels and files travel as an id, with the thing itself in `resolved`. */
function pack(person, option, value, resolved) {
  const resolve = (kind, id, thing) => {
    resolved[kind] = { ...resolved[kind], [id]: thing };
    return id;
  };
  if (option.type === Option.User) {
    if (person.guild) resolve('members', value.id, { ...value.member, user: undefined });
    return resolve('users', value.id, value.user);
  }
  if (option.type === Option.Channel)
    return resolve('channels', value.id, { ...value, permissions: person.member.permissions });
  if (option.type === Option.Attachment) {
    const attachment = person.discord.upload(value);
    return resolve('attachments', attachment.id, attachment);
  }
  if (option.choices?.length) {
    const choice = option.choices.find((candidate) => candidate.value === value || candidate.name === value);
    assert(choice, `${option.name} does not offer ${value}`);
    return choice.value;
  }
  if (option.type === Option.String) return checkedText(option.name, value, option);
  const isOfType = { [Option.Integer]: Number.isSafeInteger, [Option.Number]: Number.isFinite }[option.type];
  const fits = (isOfType?.(value) ?? true) && !(value < option.min_value || value > option.max_value);
  assert(fits, `${option.name} does not take ${value}`);
  return value;
}

function checkedText(name, value, { min_length = 0, max_length = 6000 }) {
  const text = String(value);
  assert(text.length >= min_length && text.length <= max_length, `${name} does not take ${text.length} characters`);
  return text;
}

/** The `data` of a submitted modal. `fields` is one value, a list in order, or an object by label or custom_id. */
export function modalData({ custom_id, components }, fields) {
  const given = typeof fields === 'object' ? fields : [fields];
  const filled = components.map(({ type, label, component: field }, i) => {
    const value = given[i] ?? given[label] ?? given[field.custom_id] ?? field.value;
    const isBlank = value === undefined || value === '';
    assert(!isBlank || field.required === false, `the modal requires ${label}`);
    const entry =
      field.type === ComponentType.TextInput
        ? { value: isBlank ? '' : checkedText(label, value, { max_length: 4000, ...field }) }
        : { values: isBlank ? [] : [value].flat() };
    return { type, component: { type: field.type, custom_id: field.custom_id, ...entry } };
  });
  return { custom_id, components: filled };
}
