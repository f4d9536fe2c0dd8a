/** Display names that try to format, ping, link or break a box. Discord allows 32 characters. */
export const HOSTILE_NAMES = [
  '```js **b** @everyone',
  '`'.repeat(32),
  '<@123> <@&456> [a](https://b.c)',
  '漢'.repeat(32),
  '🎳'.repeat(32),
  'W'.repeat(32),
  '=1+1',
  '# ||s|| _i_ ~~x~~ \\',
];

/** What a reader of `text` would see as markup made from those names. Code blocks and escaped signs format nothing. */
export const markupIn = (text) =>
  text
    .replace(/\\./g, '')
    .replace(/```\n.*?\n```/gs, '')
    .match(/```|\*\*b\*\*|@everyone|<@123>|<@&456>|\[a\]\(|\|\|s|_i_|~~x/g) ?? [];
