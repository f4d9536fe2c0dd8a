// Gathers the catalogues of src/locales into one module, with a type for each English sentence's values.
// The example game in the tests names a folder of its own.
import { writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { englishIn, flawsIn, translationsIn, valuesOf } from './sentences.mjs';

const [FOLDER = 'src/locales'] = process.argv.slice(2);
const PHRASE = posix.relative(FOLDER, 'src/common/phrase.ts');

function typeOf(code, sentence) {
  const types = new Map();
  try {
    for (const { name, type } of valuesOf(sentence)) types.set(name, type ?? types.get(name));
  } catch (cause) {
    throw new Error(`${code} is not an ICU message`, { cause });
  }
  const fields = [...types].map(([name, type = 'string | number | Phrase']) => `${name}: ${type}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined';
}

const en = englishIn(FOLDER);
const types = Object.entries(en).map(([code, sentence]) => `    '${code}': ${typeOf(code, sentence)};`);

/** A flawed sentence is left out, so that its English is shown. `npm run languages` says what is wrong with it. */
const isSound = ([code, sentence]) =>
  code in en ? flawsIn(sentence, en[code]).length === 0 : code.startsWith('policy.');
const translations = Object.entries(translationsIn(FOLDER)).map(([language, catalogue]) => [
  language,
  Object.fromEntries(Object.entries(catalogue).filter(isSound)),
]);

writeFileSync(
  `${FOLDER}/generated.ts`,
  `// Written by scripts/catalogues.mjs at every build. Edit the JSON beside it.
import type { Phrase } from '${PHRASE}';

declare module '${PHRASE}' {
  interface Sentences {
${types.join('\n')}
  }
}

export const CATALOGUES: Record<string, Record<string, string>> = ${JSON.stringify({ en, ...Object.fromEntries(translations) }, null, 2)};
`,
);
