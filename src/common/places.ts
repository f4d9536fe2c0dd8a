/**
 * Numbers a list that is sorted best first. Entries that tie share a place, as in 1, 2, 2, 4. A list that starts part of
 * the way down gives the place of its first entry, and how many entries were `skipped`.
 */
export function withPlaces<Entry extends object>(
  entries: Entry[],
  isTie: (a: Entry, b: Entry) => boolean,
  { firstPlace, skipped } = { firstPlace: 1, skipped: 0 },
): (Entry & { place: number })[] {
  let place = firstPlace;
  return entries.map((entry, i) => {
    const above = entries[i - 1];
    if (above && !isTie(above, entry)) place = skipped + i + 1;
    return { ...entry, place };
  });
}
