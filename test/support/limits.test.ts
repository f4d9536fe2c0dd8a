import { expect, it } from 'vitest';
import { breachesOf, choiceFaultsOf, commandFaultsOf, controlsOf, faultsOf, modalFaultsOf, textOf } from './limits.ts';

const x = (length) => 'x'.repeat(length);
const times = (length, make) => Array.from({ length }, (_, i) => make(String(i)));
const embed = (fields) => ({ embeds: [fields] });
const button = (custom_id, label = 'Roll') => ({ type: 2, style: 1, custom_id, label });
const row = (...components) => ({ type: 1, components });
const menu = (options) => ({ components: [row({ type: 3, custom_id: 'menu', options })] });
const block = (line) => embed({ description: `\`\`\`\n${line}\n\`\`\`` });
const field = (custom_id, label = 'Amount') => ({ type: 18, label, component: { type: 4, style: 1, custom_id } });
const modal = (fields) => modalFaultsOf({ custom_id: 'bet', title: 'Bet', components: [field('a')], ...fields });
const option = (name, fields) => ({ type: 3, name, description: 'Text', ...fields });
const command = (fields) => commandFaultsOf({ name: 'craps', description: 'Dice', ...fields });

it.each([
  ['content', 2000, (n) => faultsOf({ content: x(n) })],
  ['embeds', 10, (n) => faultsOf({ embeds: times(n, (title) => ({ title })) })],
  ['files', 10, (n) => faultsOf({ files: times(n, (name) => ({ name })) })],
  ['rows', 5, (n) => faultsOf({ components: times(n, (id) => row(button(id))) })],
  ['digits in a row on a phone', 4, (n) => faultsOf({ components: [row(...times(n, (id) => button(id, id)))] })],
  ['buttons in a row', 5, (n) => breachesOf({ components: [row(...times(n, button))] })],
  ['a title', 256, (n) => faultsOf(embed({ title: x(n) }))],
  ['a description', 4096, (n) => faultsOf(embed({ description: x(n) }))],
  ['fields', 25, (n) => faultsOf(embed({ fields: times(n, (name) => ({ name, value: name })) }))],
  ['a field name', 256, (n) => faultsOf(embed({ fields: [{ name: x(n), value: 'x' }] }))],
  ['a field value', 1024, (n) => faultsOf(embed({ fields: [{ name: 'x', value: x(n) }] }))],
  ['a footer', 2048, (n) => faultsOf(embed({ footer: { text: x(n) } }))],
  ['all embeds', 6000, (n) => faultsOf({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
  ['a custom_id', 100, (n) => faultsOf({ components: [row(button(x(n)))] })],
  ['a button label', 80, (n) => breachesOf({ components: [row(button('a', x(n)))] })],
  ['menu options', 25, (n) => faultsOf(menu(times(n, (value) => ({ label: value, value }))))],
  ['a menu label', 100, (n) => faultsOf(menu([{ label: x(n), value: 'x' }]))],
  ['a menu value', 100, (n) => faultsOf(menu([{ label: 'x', value: x(n) }]))],
  ['a box', 27, (n) => faultsOf(block(x(n)))],
  ['a modal title', 45, (n) => modal({ title: x(n) })],
  ['modal fields', 5, (n) => modal({ components: times(n, field) })],
  ['a modal label', 45, (n) => modal({ components: [field('a', x(n))] })],
  ['choices', 25, (n) => choiceFaultsOf(times(n, (name) => ({ name, value: name })))],
  ['a choice', 100, (n) => choiceFaultsOf([{ name: x(n), value: 0 }])],
  ['a command name', 32, (n) => command({ name: x(n) })],
  ['a command description', 100, (n) => command({ description: x(n) })],
  ['options', 25, (n) => command({ options: times(n, option) })],
])('holds %s to %i', (_, limit, faultsAt) => {
  expect(faultsAt(limit)).toEqual([]);
  expect(faultsAt(limit + 1)).toHaveLength(1);
});

const longChoices = times(25, (value) => ({ name: x(100), value }));

it.each([
  ['the message is empty', faultsOf({ content: ' ' })],
  ['a field value is empty', faultsOf(embed({ fields: [{ name: 'Bets', value: '' }] }))],
  ['custom_id a stands twice', faultsOf({ components: [row(button('a')), row(button('a'))] })],
  ['left open', faultsOf({ content: '```\n| Ann |' })],
  ['"🎳" does not align', faultsOf(block('| 🎳 |'))],
  ['"漢" does not align', faultsOf(block('| 漢 |'))],
  ['"│" does not align', faultsOf(block('│ Ann'))],
  ['says "NaN"', faultsOf({ components: [row(button('a', 'Bet $NaN'))] })],
  ['says "undefined"', faultsOf(embed({ footer: { text: 'undefined wins' } }))],
  ['not attached', faultsOf(embed({ image: { url: 'attachment://lane.png' } }))],
  ['pings everyone', faultsOf({ content: '@here' })],
  ['pings a role', faultsOf({ content: '<@&1>', allowed_mentions: { roles: ['1'] } })],
  ['not in a Label', modal({ components: [row(field('a').component)] })],
  ['lower-case', command({ name: 'Craps' })],
  ['follows an optional', command({ options: [option('a'), option('b', { required: true })] })],
  ['nesting', command({ options: [option('a', { type: 1, options: [option('b', { type: 1 })] })] })],
  ['limit of 8000', command({ options: times(4, (name) => option(name, { choices: longChoices })) })],
])('finds that %s', (fault, faults) => {
  expect(faults).toEqual([expect.stringContaining(fault)]);
});

it('reads a sound message', () => {
  const message = {
    content: '@everyone',
    allowed_mentions: { parse: [] },
    embeds: [{ description: '```\n| Zoë |\n```', image: { url: 'attachment://felt.png' } }],
    components: [row(button('roll'), { ...button('wait', 'Wait'), disabled: true })],
    files: [{ name: 'felt.png', data: Buffer.alloc(1) }],
  };
  expect(faultsOf(message)).toEqual([]);
  expect(textOf(message)).toBe('@everyone\n```\n| Zoë |\n```');
  expect(controlsOf(message).map(({ label }) => label)).toEqual(['Roll']);
});
