import { expect, test } from 'vitest';
import { Uploads } from '../../src/discord/uploads.ts';
import { render } from '../../src/pictures/render.ts';
import { framesOf } from './pixels.ts';

test.each([{ kind: 'throw' }, { kind: 'spin', wheel: 'american' }, { kind: 'spin', wheel: 'european' }])(
  '%o moves in every frame, and is small enough to go with an answer',
  async (picture) => {
    const gif = render(picture);
    const frames = await framesOf(gif);
    expect(frames.length).toBeGreaterThan(10);
    for (const [i, frame] of frames.entries()) expect(frame.changedFrom(frames.at(i - 1)).length).toBeGreaterThan(500);
    expect(new Uploads().fitsIn(1000, gif.length)).toBe(true);
  },
);
