import { expect, test } from 'vitest';
import { Replay } from '../../src/games/bowling/replay.ts';
import { english } from '../../src/locales/language.ts';
import { replayBoard } from '../../src/views/bowling/replay.ts';
import { newBot } from '../support/bot.ts';
import { by, FRAME_NUMBERS, workbook } from './support.ts';

test('a replay keeps its notes from frame to frame', async () => {
  const { ann } = await newBot();
  const bytes = workbook({ Summary: 'Games,3', One: `Name,${by(',', FRAME_NUMBERS)}\nAnn,90,7,X${'\nBo,'.repeat(4)}` });
  await ann.slash('bowl replay', { file: { name: 'week.xlsx', size: bytes.length, bytes } });
  const next = await ann.press('Next frame');
  expect(next).toSay('stored.read.as-frames');
  expect(next).toSay('stored.read.in-sheet', { sheetTyped: 'One', sentence: { code: 'stored.read.lost-zeros' } });
});

test("a replay from release 1.0 shows that release's text", () => {
  const opener = { id: '1', name: 'Ann' };
  const stored = { turn: 0, dueMs: 1, opener, games: [[['Ann', 'kh']]], game: 0, frame: 1, isAutoPlaying: false };
  const state = Replay.parse({ ...stored, readAs: ['Read {somehow}.', 'A note.'] });
  expect(replayBoard(english, { id: '1', state }).embeds[0].footer.text).toBe('Read {somehow}. A note.');
});
