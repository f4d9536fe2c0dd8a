// Rewrites the parts of the manual that come from the code: `npm run docs`. With --check it fails if any is stale.
// A part runs from `<!-- generated: WHAT -->` to `<!-- end -->`, where WHAT is a table's name or a `pinwheel` command.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { ROUTES } from '../dist/commands/list.js';
import { formatOdds } from '../dist/common/money.js';
import { houseEdge as crapsEdge } from '../dist/games/craps/edge.js';
import { spotNamed } from '../dist/games/craps/roll.js';
import { CALLS, oddsOf, houseEdge as rouletteEdge, spotsOn } from '../dist/games/roulette/spots.js';
import { english as t } from '../dist/locales/language.js';
import { explain } from '../dist/views/craps/explain.js';
import { CRAPS_KINDS } from '../dist/views/craps/lesson.js';
import { percent } from '../dist/views/help.js';
import { ROULETTE_KINDS } from '../dist/views/roulette/lesson.js';

const PAGES = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`);

const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const fenced = (text) => `\`\`\`text\n${text.trimEnd()}\n\`\`\``;
const pinwheel = (args, input) =>
  execFileSync(process.execPath, ['dist/cli/main.js', ...args], {
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { NO_COLOR: '1' },
  });

function describeOption([name, { json }]) {
  const values =
    json.choices?.map(({ value }) => value).join(', ') ??
    (json.max_value < 1e6 ? `${json.min_value} to ${json.max_value}` : '');
  return `\`${name}\`: ${t(json.description)}${values && ` [${values}]`}`;
}

const TABLES = {
  commands: () =>
    table(
      ['Command', 'What it does', 'Options'],
      [...ROUTES.slashes].map(([words, { description, options }]) => [
        `\`/${[words, ...Object.entries(options).map(([name, { json }]) => (json.required ? name : `[${name}]`))].join(' ')}\``,
        t(description),
        Object.entries(options).map(describeOption).join('<br>'),
      ]),
    ),
  craps: () =>
    table(
      ['Bet', 'Wins', 'Pays', 'House edge'],
      CRAPS_KINDS.map((spot) => [`\`${spot}\``, explain(t, spot), spotNamed(spot).pays, percent(t, crapsEdge(spot))]),
    ),
  roulette: () =>
    table(
      ['Bet, by example', 'Pays', 'American edge', 'European edge'],
      ROULETTE_KINDS.map((spot) => [
        `\`${spot}\``,
        formatOdds(oddsOf(spot)),
        ...['american', 'european'].map((wheel) =>
          spotsOn(wheel).includes(spot) ? percent(t, rouletteEdge(spot, wheel)) : '',
        ),
      ]),
    ),
  calls: () =>
    table(
      ['Call bet', 'One chip on each of'],
      Object.entries(CALLS).map(([name, chips]) => [`\`${name}\``, chips.join(', ')]),
    ),
};

/** `pinwheel ARGS < line; line` is run for real. Its welcome is left out, and commitments, which are random, are masked. */
function generate(what) {
  if (what in TABLES) return TABLES[what]();
  const [command, typed] = what.split(' < ');
  const printed = pinwheel(command.split(' ').slice(1), typed?.replaceAll('; ', '\n'));
  return fenced(
    typed ? printed.slice(printed.search(/^\w+ #\w+ > /m)).replace(/🔒 \w+/g, '🔒 …') : `$ ${command}\n${printed}`,
  );
}

for (const page of PAGES) {
  const old = readFileSync(page, 'utf8');
  const fresh = old.replace(
    /(<!-- generated: (.+?) -->\n)[\s\S]*?(<!-- end -->)/g,
    (_, start, what, end) => `${start}${generate(what)}\n${end}`,
  );
  if (!process.argv.includes('--check')) writeFileSync(page, fresh);
  else if (fresh !== old) {
    console.error(`${page} is stale. Run npm run docs.`);
    process.exitCode = 1;
  }
}
