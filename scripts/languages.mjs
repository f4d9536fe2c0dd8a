// Fails if a catalogue has a sentence that is missing, unused or flawed. For a language that is named, as in
// `npm run languages -- es`, it lists them all, the missing ones as lines of JSON that are ready to be translated.
import { readdirSync, readFileSync } from 'node:fs';
import { LOCALES } from '../dist/locales/list.js';
import { policySentences } from '../dist/locales/policy.js';
import { englishIn, problemsIn, translationsIn, unusedIn } from './sentences.mjs';

const FOLDER = 'src/locales';
const named = process.argv.slice(2);
const most = named.length > 0 ? Number.POSITIVE_INFINITY : 5;

const sentences = englishIn(FOLDER);
const english = { ...sentences, ...policySentences(readFileSync('docs/privacy.md', 'utf8')) };
const translations = translationsIn(FOLDER);

function source() {
  const files = readdirSync('src', { recursive: true }).filter((file) => /(?<!generated)\.ts$/.test(file));
  return files.map((file) => readFileSync(`src/${file}`, 'utf8')).join('\n');
}

function problemsOf(language) {
  if (language === 'en') return { 'has these, which no code uses': unusedIn(sentences, source()) };
  if (!translations[language]) return { 'needs a file': [`${FOLDER}/${language}.json`] };
  if (!(language in LOCALES)) return { 'needs a line in': [`${FOLDER}/list.ts`] };
  return problemsIn(translations[language], english);
}

for (const language of named.length > 0 ? named : Object.keys({ ...LOCALES, ...translations })) {
  const problems = Object.entries(problemsOf(language)).filter(([, lines]) => lines.length > 0);
  for (const [what, lines] of problems)
    console.log(`${language} ${what} (${lines.length}):\n  ${lines.slice(0, most).join('\n  ')}`);
  if (problems.some(([, lines]) => lines.length > most))
    console.log(`To see them all: npm run languages -- ${language}`);
  if (problems.length > 0) process.exitCode = 1;
  else console.log(`${language} has all ${Object.keys(english).length} sentences.`);
}
