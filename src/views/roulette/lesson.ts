import { formatOdds } from '../../common/money.ts';
import { houseEdge, oddsOf, spotsOn, TOP_LINE } from '../../games/roulette/spots.ts';
import { box, type Row } from '../box.ts';
import { type LessonView, percent } from '../help.ts';

/** Each kind of roulette bet, by an example. */
export const ROULETTE_KINDS = [
  'red',
  'odd',
  'low',
  'dozen 2',
  'column 3',
  '17',
  '17-18',
  '4-5-6',
  '1-2-4-5',
  TOP_LINE,
  '1-2-3-4-5-6',
];

export const rouletteLesson: LessonView = {
  figures: (t, { wheel }) =>
    box(
      [[t('lesson.roulette.bet-heading'), t('lesson.roulette.figures-heading')]],
      ROULETTE_KINDS.filter((spot) => spotsOn(wheel).includes(spot)).map(
        (spot): Row => [
          t.spot(spot === TOP_LINE ? 'top line' : spot.replace('-2-3-4-5', '')),
          `${formatOdds(oddsOf(spot))}  ${percent(t, houseEdge(spot, wheel))}`,
        ],
      ),
    ),
};
