/**
 * Sorts in place, asking the same questions as ActionScript 3 in the same order, as Ruffle's
 * contributors describe it. A movie can tell: by where equal elements end up, and by shuffling with a
 * random answer.
 */
export function quicksort<Item>(items: Item[], order: (a: Item, b: Item) => number): void {
  const orderAt = (a: number, b: number): number => order(items[a] as Item, items[b] as Item);
  const swap = (a: number, b: number): void => {
    [items[a], items[b]] = [items[b] as Item, items[a] as Item];
  };
  /** Puts an item and the next in order, and says whether they were not. */
  const mend = (at: number): boolean => {
    const isWrong = orderAt(at, at + 1) > 0;
    if (isWrong) swap(at, at + 1);
    return isWrong;
  };

  const ranges: [start: number, end: number][] = [[0, items.length]];
  for (let range; (range = ranges.pop());) {
    const [start, end] = range;
    const size = end - start;
    if (size === 2 || size === 3) mend(start);
    if (size === 3 && mend(start + 1)) mend(start);
    if (size <= 3) continue;

    swap(start, start + (size >> 1));
    let [low, high] = [start, end];
    for (;;) {
      while (++low < end && !(orderAt(low, start) > 0));
      while (--high > start && !(orderAt(high, start) < 0));
      if (high < low) break;
      swap(low, high);
    }
    swap(start, high);
    // The smaller part is sorted first.
    if (high - start < end - low) ranges.push([low, end], [start, high]);
    else ranges.push([start, high], [low, end]);
  }
}
