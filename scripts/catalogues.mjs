// Gathers src/locales/*/*.json into one module, with a type for each English sentence's values.
// The example game in the tests names a folder of its own.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';

const [FOLDER = 'src/locales'] = process.argv.slice(2);
const PHRASE = posix.relative(FOLDER, 'src/common/phrase.ts');
const [ARGUMENT, NUMBER, SELECT, PLURAL] = [1, 2, 5, 6];
/** As BY_ENDING in src/locales/language.ts. */
const BY_ENDING = [
  [/[cC]ents$|Ms$/, 'number'],
  [/[sS]pot$|[tT]yped$/, 'string'],
  [/[sS]pots$/, 'readonly string[]'],
  [/[lL]ist$|[cC]hoices$/, 'readonly (string | number | Phrase)[]'],
];

function catalogueIn(language) {
  const entries = readdirSync(`${FOLDER}/${language}`).flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(`${FOLDER}/${language}/${file}`, 'utf8'))),
  );
  const twice = entries.find(([code], index) => entries.findIndex(([other]) => other === code) < index);
  if (twice) throw new Error(`${twice[0]} is in two files of ${FOLDER}/${language}`);
  return Object.fromEntries(entries);
}

/** Each value's name and type, the more exact types last. */
function valuesIn(parts) {
  return parts.flatMap(({ type, value, options = {} }) => {
    const inner = Object.values(options).flatMap((option) => valuesIn(option.value));
    if (type === NUMBER || type === PLURAL) return [...inner, [value, 'number']];
    if (type === SELECT)
      return [...inner, [value, 'true' in options || 'false' in options ? 'boolean' : 'string | number']];
    return type === ARGUMENT ? [[value, BY_ENDING.find(([ending]) => ending.test(value))?.[1]]] : [];
  });
}

function typeOf(code, sentence) {
  const types = new Map();
  try {
    for (const [name, type] of valuesIn(new IntlMessageFormat(sentence, 'en', undefined, { ignoreTag: true }).getAst()))
      types.set(name, type ?? types.get(name));
  } catch (cause) {
    throw new Error(`${code} is not an ICU message`, { cause });
  }
  const fields = [...types].map(([name, type = 'string | number | Phrase']) => `${name}: ${type}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined';
}

const languages = readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const catalogues = Object.fromEntries(languages.map(({ name }) => [name, catalogueIn(name)]));
const types = Object.entries(catalogues.en).map(([code, sentence]) => `    '${code}': ${typeOf(code, sentence)};`);

writeFileSync(
  `${FOLDER}/generated.ts`,
  `// Written by scripts/catalogues.mjs at every build. Edit the JSON beside it.
import type { Phrase } from '${PHRASE}';

declare module '${PHRASE}' {
  interface Sentences {
${types.join('\n')}
  }
}

export const CATALOGUES = ${JSON.stringify(catalogues, null, 2)};
`,
);
