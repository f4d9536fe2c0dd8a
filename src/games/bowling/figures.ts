import type { Figure, Figures, Tally } from '../figures.ts';
import { averageOf } from './stats.ts';

const figuresOf = ({ count, total, best }: Tally): Figure[] => [
  { label: 'bowling.stats.average', value: averageOf(total, count) },
  { label: 'bowling.stats.high', value: best },
  { label: 'bowling.stats.games', value: count },
];

export const bowlingFigures: Figures = ({ played, abandoned, real }) => [
  {
    figures: [
      ...(played ? figuresOf(played) : []),
      abandoned && { label: 'profile.started', value: abandoned.count + (played?.count ?? 0) },
    ],
  },
  { title: 'profile.self-reported', figures: real ? figuresOf(real) : [] },
];
