// Discord's documented limits, and what it would accept but a reader would call broken. Each check gives a list of faults.
import stringWidth from 'string-width';
import { wrappedRows } from './phone.ts';

const BOX_COLUMNS = 27;
/** A hash stays whole so that it can be copied, and has no alignment to lose when it wraps. */
const HASH = /^[0-9a-f]{64}$/;
const [ROW, BUTTON, SELECT, TEXT_INPUT, LABEL] = [1, 2, 3, 4, 18];
const LINK_STYLE = 5;
const JUNK = /\bundefined\b|\bNaN\b|\[object Object\]/;
// What a phone's monospaced font has: ASCII, European letters and the signs of arithmetic.
const ALIGNING = /[ -~\u00a0¡¿×÷−\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;

/** The truthy things in lists of any depth. The simulation spends a tenth of its time here if `flat` does it. */
function gather(things, found) {
  for (const thing of things) {
    if (Array.isArray(thing)) gather(thing, found);
    else if (thing) found.push(thing);
  }
  return found;
}
const listOf = (...things) => gather(things, []);

/** The fault, if any, in the length of a text or a list that must be there. */
function sized(what, value, most, least = 1) {
  const length = typeof value === 'string' && !value.trim() ? 0 : (value?.length ?? 0);
  if (length < least) return `${what} is empty`;
  return length > most && `${what}: ${length} is over the limit of ${most}`;
}

const atMost = (what, value, most) => sized(what, value, most, 0);
const unique = (what, values) => values.map((value, i) => values.indexOf(value) < i && `${what} ${value} stands twice`);
const junkIn = (texts) =>
  texts.map((text) => JUNK.test(text ?? '') && `the text says "${text.match(JUNK)[0]}": ${text}`);

/** Every component of a message or a modal, however deep. */
const partsOf = (node) => listOf(node.components, node.component).flatMap((part) => [part, ...partsOf(part)]);

/** The buttons and menus that can be used now. */
export const controlsOf = (message) => partsOf(message).filter((part) => part.custom_id && !part.disabled);

const markdownOf = ({ title, description, fields = [] }) =>
  listOf(
    title,
    description,
    fields.map(({ name, value }) => [name, value]),
  );
const wordsOf = (embed) => listOf(embed.author?.name, markdownOf(embed), embed.footer?.text);
const fileNamesOf = ({ files, attachments }) => listOf(files, attachments).map((file) => file.filename ?? file.name);

/** All that a person reads in a message, apart from its controls. */
export function textOf({ content, embeds }) {
  return listOf(content, embeds?.map(wordsOf)).join('\n');
}

/** Everything wrong with a message: Discord's JSON, with any `files` as `{ name }`. */
export const faultsOf = (message) => [...breachesOf(message), ...blemishesOf(message)];

/** What Discord refuses in a message. */
export function breachesOf(message) {
  const [embeds, rows, files] = [message.embeds ?? [], message.components ?? [], fileNamesOf(message)];
  return listOf(
    !message.content?.trim() && !embeds.length && !rows.length && !files.length && 'the message is empty',
    atMost('the content', message.content, 2000),
    atMost('the embeds', embeds, 10),
    atMost('the files', files, 10),
    atMost('the rows', rows, 5),
    atMost('the text of all embeds', embeds.flatMap(wordsOf).join(''), 6000),
    embeds.map(embedBreaches),
    rows.map(rowBreaches),
    componentBreaches(message),
  );
}

const embedBreaches = (embed) => [
  !wordsOf(embed).length && !embed.image && !embed.thumbnail && 'an embed is empty',
  atMost('an embed title', embed.title, 256),
  atMost('an embed description', embed.description, 4096),
  atMost('the fields of an embed', embed.fields, 25),
  embed.author && sized('an embed author', embed.author.name, 256),
  embed.footer && sized('an embed footer', embed.footer.text, 2048),
  embed.fields?.map(({ name, value }) => [sized('a field name', name, 256), sized('a field value', value, 1024)]),
];

const rowBreaches = ({ type, components = [] }) => [
  type !== ROW && 'a component stands outside a row',
  sized('a row', components, 5),
  components.length > 1 && components.some((part) => part.type !== BUTTON) && 'a menu shares its row',
];

const BREACHES_BY_TYPE = {
  [BUTTON]: ({ label, emoji, style, url, custom_id }) => [
    sized('a button label', label, 80, emoji ? 0 : 1),
    !(style >= 1 && style <= LINK_STYLE) && `the button ${label} has no style`,
    style === LINK_STYLE && (!url || custom_id) && `the link button ${label} needs a url and no custom_id`,
  ],
  [SELECT]: ({ options = [], placeholder, max_values = 1 }) => [
    sized('a menu', options, 25),
    atMost('a menu placeholder', placeholder, 150),
    options.filter((option) => option.default).length > max_values && 'a menu has more defaults than it lets one pick',
    unique(
      'the menu value',
      options.map(({ value }) => value),
    ),
    options.map(({ label, value, description }) => [
      sized('a menu label', label, 100),
      sized('a menu value', value, 100),
      atMost('a menu description', description, 100),
    ]),
  ],
  [TEXT_INPUT]: ({ value, placeholder, max_length = 4000 }) => [
    atMost('a text input', value, max_length),
    atMost('a text input placeholder', placeholder, 100),
  ],
  [LABEL]: ({ label, description }) => [sized('a label', label, 45), atMost('a label description', description, 100)],
};

function componentBreaches(node) {
  const parts = partsOf(node);
  const ids = parts
    .filter(({ type, style }) => type !== ROW && type !== LABEL && style !== LINK_STYLE)
    .map((part) => part.custom_id);
  return [
    ids.map((id) => sized('a custom_id', id, 100)),
    unique('the custom_id', ids),
    parts.map((part) => BREACHES_BY_TYPE[part.type]?.(part)),
  ];
}

/** What Discord accepts in a message, but should never be sent. */
export function blemishesOf(message) {
  const [content, embeds, files] = [message.content ?? '', message.embeds ?? [], fileNamesOf(message)];
  const { parse = [], roles = [] } = message.allowed_mentions ?? { parse: ['everyone', 'roles'] };
  const pingsRole = [...content.matchAll(/<@&(\d+)>/g)].some(([, id]) => parse.includes('roles') || roles.includes(id));
  const pictures = listOf(embeds.map(({ image, thumbnail }) => [image?.url, thumbnail?.url]));
  const isMissing = (url) => url.startsWith('attachment://') && !files.some((name) => url === `attachment://${name}`);
  return listOf(
    junkIn([content, ...embeds.flatMap(wordsOf), ...captionsOf(message)]),
    [content, ...embeds.flatMap(markdownOf)].map(codeBlockBlemishes),
    wrappedRows(message).map((labels) => `a row of buttons wraps on a phone: ${labels}`),
    pictures.filter(isMissing).map((url) => `${url} is not attached`),
    parse.includes('everyone') && /@(everyone|here)/.test(content) && 'the message pings everyone',
    pingsRole && 'the message pings a role',
  );
}

const captionsOf = (node) =>
  partsOf(node)
    .flatMap((part) => [part, ...(part.options ?? [])])
    .flatMap(({ label, description, placeholder, value, custom_id }) => [
      label,
      description,
      placeholder,
      value,
      custom_id,
    ]);

function codeBlockBlemishes(text) {
  const pieces = text.split(/(?<!\\)```/);
  if (pieces.length % 2 === 0) return `a code block is left open: ${text}`;
  return pieces
    .flatMap((piece, i) => (i % 2 ? piece.split('\n') : []))
    .filter((line) => !HASH.test(line))
    .map((line) => {
      const stray = line
        .match(/[^ -~]/gu)
        ?.find((character) => !ALIGNING.test(character) || stringWidth(character) !== 1);
      if (stray) return `${JSON.stringify(stray)} does not align in a code block: ${line}`;
      return line.length > BOX_COLUMNS && `a code block is ${line.length} columns wide, past ${BOX_COLUMNS}: ${line}`;
    });
}

export function modalFaultsOf(json) {
  return listOf(
    sized('a modal title', json.title, 45),
    sized('a modal custom_id', json.custom_id, 100),
    sized('a modal', json.components, 5),
    json.components?.some(({ type, component }) => type !== LABEL || !component) && 'a modal field is not in a Label',
    componentBreaches(json),
    junkIn([json.title, json.custom_id, ...captionsOf(json)]),
  );
}

/** For an answer to autocomplete, or an option's fixed choices. */
export const choiceFaultsOf = (choices) =>
  listOf(
    atMost('the choices', choices, 25),
    choices.map(({ name, value }) => [
      sized('a choice name', name, 100),
      sized('a choice value', String(value ?? ''), 100),
      junkIn([name, String(value)]),
    ]),
  );

export function commandFaultsOf(json) {
  if (json.type > 1) {
    const names = [json.name, ...Object.values(json.name_localizations ?? {})];
    return listOf(
      names.map((name) => sized('the name of a menu', name, 32)),
      (json.description || json.options) && 'a menu has a description or options',
    );
  }
  const textIn = ({ name, description, value, options, choices }) =>
    [name, description, value, ...listOf(options, choices).map(textIn)].join('');
  return listOf(atMost(`the text of /${json.name}`, textIn(json), 8000), optionFaults(json, `/${json.name}`, Infinity));
}

/** Types 2 and 1 are groups and subcommands. `rank` falls on the way down: command, group, subcommand, value. */
function optionFaults({ name, description, options = [], choices = [], autocomplete }, path, rank) {
  const rankOf = ({ type }) => (type <= 2 ? type : 0);
  const values = options.filter((option) => rankOf(option) === 0);
  return [
    listOf(
      !/^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name ?? '') && 'a name is 1 to 32 lower-case characters',
      sized('the description', description, 100),
      junkIn([description]),
      atMost('the options', options, 25),
      unique(
        'the name',
        options.map((option) => option.name),
      ),
      options.some((option) => rankOf(option) >= rank) && 'the nesting goes past command, group, subcommand',
      values.length > 0 && (rank === 2 || values.length < options.length) && 'options stand where subcommands belong',
      values.some(({ required }, i) => required && i > 0 && !values[i - 1].required) &&
        'a required option follows an optional one',
      autocomplete && choices.length > 0 && 'autocomplete stands beside choices',
      choiceFaultsOf(choices),
    ).map((fault) => `${path}: ${fault}`),
    options.map((option) => optionFaults(option, `${path} ${option.name}`, rankOf(option))),
  ];
}
