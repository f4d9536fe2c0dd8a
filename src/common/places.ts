/** Gives each entry its place, where equal figures share one. `first` is for a list that starts part of the way down. */
export function withPlaces<Entry extends { figure: number }>(
  entries: Entry[],
  first = { place: 1, index: 0 },
): (Entry & { place: number })[] {
  return entries.map((entry) => {
    const index = entries.findIndex(({ figure }) => figure === entry.figure);
    return { ...entry, place: index === 0 ? first.place : first.index + index + 1 };
  });
}
