import { houseEdge } from '../../games/craps/edge.ts';
import { spotNamed } from '../../games/craps/roll.ts';
import type { Language } from '../../locales/language.ts';
import { type LessonView, percent } from '../help.ts';
import { lines } from '../message.ts';
import { explain } from './explain.ts';

/** One spot of each kind and payout. The numbers pay in pairs: 4 as 10, 5 as 9, and 6 as 8. */
export const CRAPS_KINDS = [
  ...['pass', "don't pass", 'come', "don't come", 'pass odds', "don't pass odds", 'field'],
  ...['place', 'buy', 'lay'].flatMap((kind) => [4, 5, 6].map((number) => `${kind} ${number}`)),
  ...['hard 4', 'hard 6', 'big 6'],
  ...['any seven', 'any craps', 'two', 'three', 'eleven', 'twelve', 'horn', 'c and e', 'world'],
  ...['hop 2-4', 'hop 3-3', 'fire', 'small', 'tall', 'all'],
];

function everyBet(t: Language): string {
  const entries = CRAPS_KINDS.flatMap((spot) => [
    t('lesson.craps.bet', { spot, pays: spotNamed(spot).pays, edge: percent(t, houseEdge(spot)) }),
    `-# ${explain(t, spot)}`,
  ]);
  return lines(t('lesson.craps.bets-note'), ...entries);
}

export const crapsLesson: LessonView = {
  pages: { bets: { label: 'lesson.craps.bets-button', title: 'lesson.craps.bets-title', text: everyBet } },
};
