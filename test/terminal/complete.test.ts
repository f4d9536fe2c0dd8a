import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { complete } from '../../src/terminal/complete.ts';
import { newDirectory } from '../../src/terminal/names.ts';

const sources = {
  ...newDirectory(),
  routes: ROUTES,
  words: ['Bet again', 'Stop', ':as ', ':wait '],
  suggest: async ({ route, focused }) => (`${route} ${focused}` === 'craps bet on' ? ['place 6', 'pass', 'field'] : []),
};
sources.people.named('Bob');
sources.channels.named('lobby');

test.each([
  ['/cr', ['/craps '], '/cr'],
  ['/roulette m', ['/roulette multiplayer '], '/roulette m'],
  ['/craps bet 10 p', ['place 6', 'pass'], 'p'],
  ['/craps bet 10 on:place ', ['place 6'], 'place '],
  ['/craps table s', ['seconds:', 'stay-up'], 's'],
  ['/craps table winners:c', ['come-down'], 'c'],
  ['/madmath challenge @b', ['@Bob'], '@b'],
  ['/bowl score Ann,@', ['@Bob'], '@'],
  ['/bowl replay file:assets/bow', ['assets/bowling.dat'], 'assets/bow'],
  ['/settings channel allow ', ['#lobby'], ''],
  ['/craps leave x', [], 'x'],
  ['be', ['Bet again'], 'be'],
  [':w', [':wait '], ':w'],
  [':as b', ['Bob'], 'b'],
])('%j', async (line, words, replaced) => expect(await complete(line, sources)).toEqual([words, replaced]));
