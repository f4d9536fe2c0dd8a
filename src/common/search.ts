/** The lowest of 0 to `high` that passes `test`, which must then pass for all above it. */
export function firstWhere(high: number, test: (value: number) => boolean): number {
  let [from, to] = [0, high];
  while (from < to) {
    const middle = Math.floor((from + to) / 2);
    if (test(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}
