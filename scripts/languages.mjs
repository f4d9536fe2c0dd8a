// Checks every translation, or those named: `npm run languages -- es`. It prints what is missing as lines of JSON with
// the English text, ready to be translated, and fails if anything is missing, unused or flawed.
import { readFileSync } from 'node:fs';
import { LOCALES } from '../dist/locales/list.js';
import { policySentences } from '../dist/locales/policy.js';
import { englishIn, flawsIn, translationsIn } from './sentences.mjs';

const english = { ...englishIn('src/locales'), ...policySentences(readFileSync('docs/privacy.md', 'utf8')) };
const translations = translationsIn('src/locales');
const named = process.argv.slice(2);
const all = new Set([...Object.keys(LOCALES), ...Object.keys(translations)].filter((language) => language !== 'en'));

function problemsOf(language) {
  const catalogue = translations[language];
  if (!catalogue) return { 'has no file in src/locales': [`${language}.json`] };
  if (!(language in LOCALES)) return { 'has no line in': ['src/locales/list.ts'] };
  const written = [...readFileSync(`src/locales/${language}.json`, 'utf8').matchAll(/^\s*"([^"]+)":/gm)].map(
    ([, code]) => code,
  );
  const [known, missing] = [true, false].map((has) => Object.keys(english).filter((code) => code in catalogue === has));
  return {
    'has these twice': written.filter((code, index) => written.indexOf(code) < index),
    'has these, which English lacks': Object.keys(catalogue).filter((code) => !(code in english)),
    'has flaws': known.flatMap((code) =>
      flawsIn(catalogue[code], english[code]).map((flaw) => `${code}: ${flaw}. In English: ${english[code]}`),
    ),
    lacks: missing.map((code) => `"${code}": ${JSON.stringify(english[code])},`),
  };
}

for (const language of named.length > 0 ? named : all) {
  const problems = Object.entries(problemsOf(language)).filter(([, lines]) => lines.length > 0);
  for (const [what, lines] of problems) console.log(`${language} ${what} (${lines.length}):\n  ${lines.join('\n  ')}`);
  if (problems.length > 0) process.exitCode = 1;
  else console.log(`${language} has all ${Object.keys(english).length} sentences.`);
}
