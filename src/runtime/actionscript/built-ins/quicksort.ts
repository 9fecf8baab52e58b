/**
 * Sorts in place, asking the same questions as Flash in the same order, which Ruffle's contributors
 * worked out. A movie can tell: by where equal elements end up, and by shuffling with a random answer.
 */
export function quicksort<Item>(items: Item[], isAfter: (a: Item, b: Item) => boolean): void {
  // All before `start` is in place, and so is the item at each of these ends.
  const ends = [items.length];
  for (let start = 0, end; (end = ends.at(-1)) !== undefined;) {
    if (end - start > 1) {
      ends.push(placeFirst(items, start, end, isAfter));
    } else {
      start = end + 1;
      ends.pop();
    }
  }
}

/** Moves a range's first item to just after all that belong before it, and says where that is. */
function placeFirst<Item>(
  items: Item[],
  start: number,
  end: number,
  isAfter: (a: Item, b: Item) => boolean,
): number {
  const pivot = items[start] as Item;
  for (let low = start + 1, high = end - 1; ;) {
    while (low < high && isAfter(pivot, items[low] as Item)) low++;
    while (high > start && !isAfter(pivot, items[high] as Item)) high--;
    const earlier = items[high] as Item;
    if (low >= high) {
      items[start] = earlier;
      items[high] = pivot;
      return high;
    }
    items[high] = items[low] as Item;
    items[low] = earlier;
  }
}
