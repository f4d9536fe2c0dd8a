// Every language is held to one screen and to Discord's limits, on what real play shows. EFFORT=10 plays for longer.
import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { definitionOf } from '../../src/interactions/definitions.ts';
import { Routes } from '../../src/interactions/routes.ts';
import { CODES, english, languageOf } from '../../src/locales/language.ts';
import { isFinished } from '../simulation/people.ts';
import { choiceFaultsOf, commandFaultsOf, faultsOf, modalFaultsOf, textOf } from '../support/limits.ts';
import { heightOf, SCREEN_PX } from '../support/phone.ts';
import { runs } from '../support/runs.ts';
import { tour } from './tour.ts';

const STEPS = runs(100);

/** A box shows a question mark for any sign that would put it out of line. */
const lostSigns = (message) =>
  textOf(message)
    .split('```')
    .flatMap((piece, i) => (i % 2 ? piece.split('\n') : []))
    .filter((line) => /\p{L}\?|\?[\p{L}\d]|\d\?/u.test(line))
    .map((line) => `a box can't show one of these signs: ${line}`);

function faultsIn({ message, modal, choices }) {
  if (message) return [...faultsOf({ allowed_mentions: { parse: [] }, ...message }), ...lostSigns(message)];
  return modal ? modalFaultsOf(modal) : choiceFaultsOf(choices);
}

/** Each game's tallest live board for up to four people, if it is past one screen. */
async function tooTall(shown) {
  const tallest = new Map();
  for (const { message, board } of shown) {
    const { seats, bowlers, players } = board?.state ?? {};
    if (!board?.dueMs || board.game === 'replay' || isFinished(board.game, board.state)) continue;
    // A name that a box can't show takes a line of its own.
    if ((seats ?? bowlers ?? players)?.length > 4 || textOf(message).includes('(A)')) continue;
    // Drawing is slow, and the pictures of one kind are much of a size.
    const [kind, px] = [`${board.game} ${message.picture?.kind}`, await heightOf({ ...message, picture: undefined })];
    if (px > (tallest.get(kind)?.px ?? 0)) tallest.set(kind, { px, message });
  }
  const faults = [];
  for (const { message } of tallest.values()) {
    const px = await heightOf(message);
    if (px > SCREEN_PX) faults.push(`a board is ${px} px tall, past ${SCREEN_PX}:\n${textOf(message)}`);
  }
  return faults;
}

describe.each(CODES.filter((code) => code !== 'en'))('in %s', (locale) => {
  test('all that is shown fits', async () => {
    const shown = await tour({ locale, steps: STEPS });
    expect(new Set(shown.map(({ board }) => board?.game)).size).toBeGreaterThan(8);
    expect([...new Set(shown.flatMap(faultsIn)), ...(await tooTall(shown))]).toEqual([]);
  });

  test('each command fits', () => {
    expect(ROUTES.commands.flatMap((command) => commandFaultsOf(definitionOf(languageOf(locale), command)))).toEqual(
      [],
    );
  });
});

const nodesOf = (node) => [node, ...[...(node.options ?? []), ...(node.choices ?? [])].flatMap(nodesOf)];
const longest = (text = '', translations = {}) =>
  Math.max(...[text, ...Object.values(translations)].map(({ length }) => length));

test.each(ROUTES.commands)("$name is within Discord's 8,000 characters, with each field at its longest", (command) => {
  const lengths = nodesOf(definitionOf(english, command)).map(
    ({ name, name_localizations, description, description_localizations, value = '' }) =>
      longest(name, name_localizations) + longest(description, description_localizations) + String(value).length,
  );
  expect(lengths.reduce((total, each) => total + each)).toBeLessThanOrEqual(8000);
});

test('every choice has a name in the catalogue, except the languages, which name themselves', () => {
  const choices = ROUTES.commands
    .flatMap((command) => nodesOf(definitionOf(english, command)))
    .filter(({ value }) => value);
  expect(choices.filter(({ value, name_localizations }) => !name_localizations && !CODES.includes(value))).toEqual([]);
});

test("what is public is in the server's language, and what is private in the person's", async () => {
  const MARKS = { de: 'ŧ', es: 'ƥ' };
  class Marking extends Routes {
    languageOf(locale) {
      const t = super.languageOf(locale);
      // These become stored names, which read the same for everyone.
      const marked = (said, values) =>
        (/\.(stand-in|unnamed)$/.test(said) ? '' : (MARKS[t.code] ?? '')) + t(said, values);
      return Object.assign(marked, t);
    }
  }
  const shown = await tour({ locale: 'de', serverLocale: 'es', routes: new Marking(ROUTES.commands), steps: STEPS });
  const routesWith = (mark, isSecret) =>
    shown
      .filter(({ serverId, isPrivate }) => /^\d/.test(serverId) && isPrivate === isSecret)
      .filter(({ message, modal, choices }) => JSON.stringify(message ?? modal ?? choices).includes(mark))
      .map(({ route }) => route.split(':', 2).join(':'));
  expect([...new Set([...routesWith(MARKS.de, false), ...routesWith(MARKS.es, true)])]).toEqual([]);
  expect(Math.min(routesWith(MARKS.de, true).length, routesWith(MARKS.es, false).length)).toBeGreaterThan(100);
});
