import { LEVELS, Level } from '../../games/madmath/problem.ts';
import { box, type Row } from '../box.ts';
import type { LessonView } from '../help.ts';

export const madmathLesson: LessonView = {
  figures: (t) =>
    box(
      Level.options.map((level): Row => {
        const { max, clockMs } = LEVELS[level];
        return [t(`madmath.level.${level}`), t('lesson.madmath.limits', { max, seconds: clockMs / 1000 })];
      }),
    ),
};
