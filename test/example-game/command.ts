// The slash command. It would be src/commands/sicbo.ts, and `sicbo` would join GAMES in src/commands/list.ts.

import { type GameCommand, slash } from '../../src/interactions/command.ts';
import { text } from '../../src/interactions/options.ts';
import { readAmount } from '../../src/interactions/reading.ts';
import { type SoloConfig, soloBet, soloBoardOf } from '../../src/interactions/solo.ts';
import { sicboGame, soloSicbo } from './game.ts';
import { sicboRules } from './rules.ts';
import { sicboBoard } from './view.ts';

const config: SoloConfig = {
  solo: soloSicbo,
  soloView: sicboBoard,
  soloRules: () => sicboRules,
  examples: 'sicbo.examples',
};

export const sicbo: GameCommand = {
  name: 'sicbo',
  description: 'sicbo.command',
  game: sicboGame,
  slashes: {
    bet: slash('sicbo.bet', { amount: text('sicbo.bet.amount'), on: text('sicbo.bet.on') }, (context, { amount, on }) =>
      soloBet(context, config, readAmount(context, amount), on),
    ),
  },
  controls: { 'sicbo:free': (context) => soloBet(context, config, { cents: 0 }, 'big') },
  boards: [soloBoardOf(config)],
};
