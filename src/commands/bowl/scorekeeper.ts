import { accountOf } from '../../bank/accounts.ts';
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
import { board, checkAllowed, opening, playing } from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import { MENTION, reply, type Visit } from '../../interactions/input.ts';
import { text } from '../../interactions/options.ts';
import { scoresheetBoard } from '../../views/bowling/scorekeeper.ts';
import { scoreFiles } from '../../views/bowling/sheet.ts';
import { ifLaneIsFree } from './lane.ts';

/** Mentions and names, in the order typed. */
function bowlersNamed(visit: Visit, players: string): Person[] {
  const names = players
    .replace(MENTION, ',$&,')
    .split(/[,，、､،]/)
    .map(cleanName)
    .filter(Boolean);
  // Mentions past the limit aren't looked up, and the sheet refuses that many anyway.
  return names.map((name) => (names.length > MAX_PLAYERS ? { id: '', name } : bowlerNamed(visit, name)));
}

/** The opener's own name counts as a mention of them, and a bot's mention as only a name. */
function bowlerNamed({ person, mentioned = [] }: Visit, name: string): Person {
  const [, id] = [...name.matchAll(MENTION)][0] ?? [];
  if (id === person.id || name.toLowerCase() === person.name.toLowerCase()) return person;
  if (!id) return { id: '', name };
  const user =
    mentioned.find((each) => each.id === id && !each.hasLeft) ??
    refuse('unknown-bowler', "One of those mentions isn't of anyone in this server. Type their name instead.");
  return { id: user.isBot ? '' : id, name: user.name };
}

export const scoreSlash = slash(
  'Keep score at a real alley',
  { players: text('1 to 8 names or mentions, with commas between') },
  (visit, { players }) => {
    checkAllowed(visit, 'bowling');
    return ifLaneIsFree(visit, async () => {
      const bowlers = bowlersNamed(visit, players);
      for (const bowler of bowlers.filter(({ id }) => id)) await accountOf(visit, bowler);
      return opening(visit, scorekeeper, scoresheetBoard, (_player, world) => openSheet(visit.person, bowlers, world));
    });
  },
);

const undoing = playing(scoresheetBoard, undo);

export const scoreControls = board(scorekeeper, scoresheetBoard, {
  ball: playing(scoresheetBoard, (state, player, world, mark) => enter(state, player, mark, world)),
  undo: (visit, session) =>
    isComplete(session.state) ? ifLaneIsFree(visit, () => undoing(visit, session, '')) : undoing(visit, session, ''),
  confirm: playing(scoresheetBoard, confirm),
  end: playing(scoresheetBoard, end),
  again: (visit, { state }) => {
    checkAllowed(visit, 'bowling');
    return ifLaneIsFree(visit, () =>
      opening(visit, scorekeeper, scoresheetBoard, (player, world) => nextSheet(state, player, world)),
    );
  },
  files: async (_visit, { state }) => reply(scoreFiles(state.bowlers)),
});
