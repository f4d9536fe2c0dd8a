import { ensureAccount } from '../../bank/accounts.ts';
import { refuse } from '../../common/refusal.ts';
import { cleanName } from '../../common/text.ts';
import { MAX_PLAYERS } from '../../games/bowling/score.ts';
import {
  confirm,
  end,
  enter,
  isComplete,
  nextSheet,
  openSheet,
  scorekeeper,
  undo,
} from '../../games/bowling/scorekeeper.ts';
import type { Person } from '../../games/engines/game.ts';
import { board, checkAllowed, onMove } from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import { type CommandContext, MENTION, reply } from '../../interactions/input.ts';
import { text } from '../../interactions/options.ts';
import { scoreFiles } from '../../views/bowling/result.ts';
import { scoresheetBoard } from '../../views/bowling/scorekeeper.ts';
import { correctionControls } from './correct.ts';
import { ifLaneIsFree, startCountable } from './lane.ts';

/** Mentions and names, in the order typed. */
function bowlersNamed(context: CommandContext, players: string): Person[] {
  const names = players
    .replace(MENTION, ',$&,')
    .split(/[,，、､،]/)
    .map(cleanName)
    .filter(Boolean);
  // Mentions past the limit aren't looked up, and the sheet refuses that many anyway.
  return names.map((name) => (names.length > MAX_PLAYERS ? { id: '', name } : bowlerNamed(context, name)));
}

/** The opener's own name counts as a mention of them, and a bot's mention as only a name. */
function bowlerNamed({ person, mentioned = [] }: CommandContext, name: string): Person {
  const [, id] = [...name.matchAll(MENTION)][0] ?? [];
  if (id === person.id || name.toLowerCase() === person.name.toLowerCase()) return person;
  if (!id) return { id: '', name };
  const user = mentioned.find((each) => each.id === id && !each.hasLeft) ?? refuse('scorekeeper.unknown-bowler');
  return { id: user.isBot ? '' : id, name: user.name };
}

export const scoreSlash = slash('bowl.score', { players: text('bowl.score.players') }, (context, { players }) => {
  checkAllowed(context, 'bowling');
  return ifLaneIsFree(context, async () => {
    const bowlers = bowlersNamed(context, players);
    for (const bowler of bowlers.filter(({ id }) => id)) await ensureAccount(context, bowler);
    return startCountable(context, scorekeeper, scoresheetBoard, (_player, moveContext) =>
      openSheet(context.person, bowlers, moveContext),
    );
  });
});

const undoing = onMove(scoresheetBoard, undo);

export const scoreControls = board(scorekeeper, scoresheetBoard, {
  ball: onMove(scoresheetBoard, (state, player, moveContext, mark) => enter(state, player, mark, moveContext)),
  undo: (context, session) =>
    isComplete(session.state)
      ? ifLaneIsFree(context, () => undoing(context, session, ''))
      : undoing(context, session, ''),
  ...correctionControls,
  confirm: onMove(scoresheetBoard, confirm),
  end: onMove(scoresheetBoard, end),
  again: (context, { state }) => {
    checkAllowed(context, 'bowling');
    return ifLaneIsFree(context, () =>
      startCountable(context, scorekeeper, scoresheetBoard, (player, moveContext) =>
        nextSheet(state, player, moveContext),
      ),
    );
  },
  files: async ({ t }, { state }) => reply(scoreFiles(t, state.bowlers)),
});
