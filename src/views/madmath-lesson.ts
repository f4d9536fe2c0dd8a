import { LEVELS } from '../games/madmath/problem.ts';
import { box, type Row } from './box.ts';
import type { LessonView } from './help.ts';

export const madmathLesson: LessonView = {
  figures: (t) =>
    box(
      Object.entries(LEVELS).map(
        ([level, { max, clockMs }]): Row => [
          t('lesson.madmath.level', { level }),
          t('lesson.madmath.limits', { max, seconds: clockMs / 1000 }),
        ],
      ),
    ),
};
