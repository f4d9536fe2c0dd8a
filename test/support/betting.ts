/**
 * Gives `person` a solo board of each game, a seat with bets at both tables, and forms that are still open. Gives back
 * every way that they then have to make a new bet, by game.
 */
export async function waysToBet(person) {
  const [alone, seated] = [person.in('102'), person.in('103')];
  const ways = {};
  for (const [game, on, open, label, buttons] of [
    ['craps', 'field', 'craps table', 'Roll', ['Come', 'Field', 'Full odds', 'Double']],
    ['roulette', 'red', 'roulette multiplayer table', 'Spin', ['Red', 'Black', 'Odd', 'Even', 'Double']],
  ]) {
    const bet = { amount: '10', on };
    const solo = await alone.slash(`${game} bet`, bet);
    const lesson = await alone.slash('help', { game });
    await seated.slash(open);
    await seated.slash(`${game} bet`, game === 'craps' ? { amount: '10' } : bet);
    if (game === 'craps') person.bot.dice('2-2');
    await seated.press(label);
    await seated.slash(`${game} bet`, bet);
    const { board } = seated;
    const [change, typed] = [await alone.press('Change bet', solo), await seated.useOld('type')];
    const pad = await seated.press('My bets', board);
    const layouts = await seated.submit(await seated.tap('Save…'), { name: 'Mine' });
    ways[game] = [
      () => seated.press(game === 'craps' ? 'Field' : 'Red', pad),
      () => seated.press('Mine', layouts),
      () => alone.slash(`${game} bet`, bet),
      () => alone.press('Bet again', solo),
      () => alone.submit(change, bet),
      () => alone.press(lesson.labels[0], lesson),
      () => seated.slash(`${game} bet`, bet),
      () => seated.submit(typed, bet),
      () => seated.useOld('chip', game === 'craps' ? 'place 6' : 'dozen 2', board),
      () => seated.useOld('repeat', undefined, board),
      ...buttons.map((button) => () => seated.press(button, board)),
    ];
  }
  return ways;
}
