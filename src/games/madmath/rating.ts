export const START_RATING = 1000;
const K = 32;

/** The Elo points that pass from the loser to the winner, halved for each rated duel of theirs earlier that day. */
export function ratingWon(winnerRating: number, loserRating: number, earlierToday: number): number {
  const expected = 1 / (1 + 10 ** ((loserRating - winnerRating) / 400));
  return Math.round((K * (1 - expected)) / 2 ** earlierToday);
}
