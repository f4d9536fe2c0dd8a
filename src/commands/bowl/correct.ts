import { plainDigits } from '../../common/digits.ts';
import { refuse } from '../../common/refusal.ts';
import { cleanName } from '../../common/text.ts';
import { FRAMES } from '../../games/bowling/score.ts';
import { checkKeeps, correct, isComplete, type Scoresheet, scorekeeper } from '../../games/bowling/scorekeeper.ts';
import { onMove, type Press } from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import { type CommandContext, type Languages, MENTION, prompt, typed } from '../../interactions/input.ts';
import { type Suggest, text, whole } from '../../interactions/options.ts';
import { readWords } from '../../interactions/reading.ts';
import type { Language } from '../../locales/language.ts';
import { liveSessions, newestFirst } from '../../sessions/session.ts';
import type { Session } from '../../sessions/state.ts';
import { correctionModal, scoresheetBoard } from '../../views/bowling/scorekeeper.ts';
import { namesOf } from '../../views/bowling/sheet.ts';

/** The sheet that is being kept here, or else the newest finished one. */
async function sheetHere(context: CommandContext): Promise<Session<Scoresheet> | undefined> {
  const sheets = (await liveSessions(context, scorekeeper)).sort(newestFirst);
  return sheets.find(({ state }) => !isComplete(state)) ?? sheets[0];
}

/** The index of a bowler who is given by a mention, a name, or a start that only one name has. */
function bowlerCalled(t: Language, { bowlers }: Scoresheet, player: string): number {
  const [, id] = [...player.matchAll(MENTION)][0] ?? [];
  const wanted = cleanName(player).toLowerCase();
  const names = namesOf(t, bowlers);
  const ways = [
    (i: number) => bowlers[i]?.id === id,
    (i: number) => names[i]?.toLowerCase() === wanted,
    (i: number) => bowlers[i]?.name.toLowerCase() === wanted,
    (i: number) => names[i]?.toLowerCase().startsWith(wanted),
  ];
  const [index] = ways.map((fits) => [...names.keys()].filter(fits)).find((found) => found.length === 1) ?? [];
  return index ?? refuse('scorekeeper.which-bowler', { typed: player, nameChoices: names });
}

const correcting = (context: Languages, player: string, frame: number, balls: string): Press<Scoresheet> =>
  onMove(scoresheetBoard, (state, person, moveContext) => {
    const bowler = bowlerCalled(context.t, state, player);
    return correct(state, person, { bowler, frame, balls: readWords(context, 'frame', balls) }, moveContext);
  });

const suggestBowlers: Suggest = async (context, begun) =>
  namesOf(context.t, (await sheetHere(context))?.state.bowlers ?? [])
    .filter((name) => name.toLowerCase().includes(begun.toLowerCase()))
    .map((name) => ({ name, value: name }));

export const correctSlash = slash(
  'bowl.correct',
  {
    player: text('bowl.correct.player', suggestBowlers),
    frame: whole('bowl.correct.frame', 1, FRAMES),
    balls: text('bowl.correct.balls'),
  },
  async (context, { player, frame, balls }) => {
    const session = (await sheetHere(context)) ?? refuse('scorekeeper.no-sheet');
    const state = scorekeeper.renamed(session.state, context.person);
    return correcting(context, player, frame, balls)(context, { ...session, state }, '');
  },
);

export const correctionControls: Record<string, Press<Scoresheet>> = {
  correct: async ({ t, person }, session) => {
    checkKeeps(session.state, person);
    return prompt(correctionModal(t, session));
  },
  corrected: (context, session) => {
    const frame = Number(plainDigits(typed(context, 'frame')));
    if (!Number.isInteger(frame) || frame < 1 || frame > FRAMES)
      refuse('scorekeeper.which-frame', { typed: typed(context, 'frame') });
    return correcting(context, typed(context, 'player'), frame, typed(context, 'balls'))(context, session, '');
  },
};
