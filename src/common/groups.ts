/** The items that share each key, in the order that they came. */
export function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Of those that are equally common, the first. */
export const mostCommon = <Item>(items: readonly Item[]): Item | undefined =>
  [...grouped(items, (item) => item).values()].sort((a, b) => b.length - a.length)[0]?.[0];
