// What the build and the check of the languages both know of a catalogue.
import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';

const [ARGUMENT, NUMBER, SELECT, PLURAL, POUND] = [1, 2, 5, 6, 7];
/** As BY_ENDING in src/locales/language.ts. */
const BY_ENDING = [
  [/[cC]ents$|Ms$/, 'number'],
  [/[sS]pot$|[tT]yped$/, 'string'],
  [/[sS]pots$/, 'readonly string[]'],
  [/[lL]ist$|[cC]hoices$/, 'readonly (string | number | Phrase)[]'],
];
const typeByEnding = (name) => BY_ENDING.find(([ending]) => ending.test(name))?.[1];

function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`${path} is not JSON: ${cause.message}`);
  }
}

/** English is a folder, with a file for each feature. */
export function englishIn(folder) {
  const entries = readdirSync(`${folder}/en`).flatMap((file) => Object.entries(readJson(`${folder}/en/${file}`)));
  const twice = entries.find(([code], index) => entries.findIndex(([other]) => other === code) < index);
  if (twice) throw new Error(`${twice[0]} is in two files of ${folder}/en`);
  return Object.fromEntries(entries);
}

/** Each translation is one file. */
export function translationsIn(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(files.map((file) => [file.replace('.json', ''), readJson(`${folder}/${file}`)]));
}

/** Each use of a value, the more exact types last. One that `isShown` is printed, and doesn't only pick a wording. */
function usesIn(parts) {
  return parts.flatMap(({ type, value: name, options = {} }) => {
    const branches = Object.values(options).map(({ value }) => value);
    const inner = branches.flatMap(usesIn);
    if (type === NUMBER || type === PLURAL) {
      const isShown = type === NUMBER || branches.flat().some((part) => part.type === POUND);
      return [...inner, { name, type: 'number', isShown, isCounted: true }];
    }
    if (type === SELECT) {
      const cases = Object.keys(options);
      return [
        ...inner,
        { name, cases, type: cases.includes('true') || cases.includes('false') ? 'boolean' : 'string | number' },
      ];
    }
    return type === ARGUMENT ? [{ name, type: typeByEnding(name), isShown: true }] : [];
  });
}

export const valuesOf = (sentence) =>
  usesIn(new IntlMessageFormat(sentence, 'en', undefined, { ignoreTag: true }).getAst());

const commandsIn = (sentence) => sentence.match(/(?<=^|[\s`(])\/[a-z]{4,}/g) ?? [];

/** What is wrong with the translation of a sentence. */
export function flawsIn(translation, english) {
  if (typeof translation !== 'string' || !translation.trim()) return ['it has no text'];
  let own;
  try {
    own = valuesOf(translation);
  } catch (error) {
    return [`it is not an ICU message (${error.message})`];
  }
  const given = valuesOf(english);
  const has = (uses, name, test = () => true) => uses.some((use) => use.name === name && test(use));
  const flaws = [
    ...own.map(({ name }) => !has(given, name) && `there is no value {${name}}`),
    ...own.map(
      ({ name, isCounted }) => isCounted && typeByEnding(name) && `{${name}} comes as text, and can't be counted`,
    ),
    ...given.map(({ name, isShown }) => isShown && !has(own, name, (use) => use.isShown) && `{${name}} is not shown`),
    // Only English grammar needs a case for "an 8".
    ...given.flatMap(({ name, cases = [] }) =>
      (cases.includes('8') ? [] : cases).map(
        (each) => !has(own, name, (use) => use.cases?.includes(each)) && `{${name}} lacks the case ${each}`,
      ),
    ),
    ...commandsIn(english).map((command) => !translation.includes(command) && `the command ${command} is left out`),
  ];
  return [...new Set(flaws.filter(Boolean))];
}

/** What is wrong with a translation, as lines under the words that describe them. */
export function problemsIn(catalogue, english) {
  const [known, missing] = [true, false].map((has) => Object.keys(english).filter((code) => code in catalogue === has));
  return {
    'has these, which English lacks': Object.keys(catalogue).filter((code) => !(code in english)),
    'has flaws': known.flatMap((code) =>
      flawsIn(catalogue[code], english[code]).map((flaw) => `${code}: ${flaw}. In English: ${english[code]}`),
    ),
    lacks: missing.map((code) => `"${code}": ${JSON.stringify(english[code])},`),
  };
}

/** The codes that the program's source never names. One may also be put together, as in `spot.${id}`, or from a shorter one. */
export function unusedIn(english, source) {
  const starts = [...source.matchAll(/`([\w-]+\.[\w.-]*)\$\{/g)].map(([, start]) => start);
  const isUsed = (code) =>
    [code, code.replace(/(\.[^.]+)\.[^.]+$|-many$/, '$1')].some((each) => source.includes(`'${each}'`)) ||
    starts.some((start) => code.startsWith(start));
  return Object.keys(english).filter((code) => !isUsed(code));
}
