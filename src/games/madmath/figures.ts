import type { Figures } from '../figures.ts';

/** Release 1.0 kept no duel's result, so duels are counted on the account. */
export const madmathFigures: Figures = ({ sprint, party }, { rating, duels }) => [
  {
    figures: [
      // A rating has no separator anywhere: 1016.
      duels > 0 && { label: 'profile.rating', value: String(rating) },
      sprint && { label: 'profile.best-sprint', value: sprint.best },
      party && { label: 'profile.parties', value: party.count },
      duels > 0 && { label: 'profile.duels', value: duels },
      sprint && { label: 'profile.sprints', value: sprint.count },
    ],
  },
];
