import type { Command } from '../../interactions/command.ts';
import { countButton } from './count.ts';
import { createSlash, editSlash, secretarySlash } from './create.ts';
import { confirmDelete, deleteSlash, nextSlash } from './end.ts';
import { figureControls, figureSlashes } from './figures.ts';
import { importControls, importSlash } from './import.ts';
import { joinControls, joinSlashes } from './join.ts';
import { matchSlashes } from './match.ts';
import { bowlButton } from './play.ts';
import { scheduleControls, scheduleSlashes } from './schedule.ts';
import { scoreControls, scoreSlash } from './score.ts';
import { bowlerSlash, teamSlash } from './teams.ts';
import { TURN, turnWeek, weekNews } from './turn.ts';

export const league: Command = {
  name: 'league',
  description: 'league',
  serverOnly: true,
  slashes: {
    create: createSlash,
    ...joinSlashes,
    team: teamSlash,
    bowler: bowlerSlash,
    ...scheduleSlashes,
    score: scoreSlash,
    import: importSlash,
    ...matchSlashes,
    ...figureSlashes,
    edit: editSlash,
    secretary: secretarySlash,
    next: nextSlash,
    delete: deleteSlash,
  },
  controls: {
    'league:bowl': bowlButton,
    'league:count': countButton,
    'league:delete': confirmDelete,
    ...joinControls,
    ...scheduleControls,
    ...scoreControls,
    ...importControls,
    ...figureControls,
  },
  boards: [weekNews],
  timers: { [TURN]: turnWeek },
};
