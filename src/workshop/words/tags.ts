/** In the table, words in another style stand between numbered tags: `Press <1>Start</1>`. */

export interface Tagged {
  readonly text: string;
  /** 0 outside any tag. */
  readonly tag: number;
}

export function writeTags(pieces: readonly Tagged[]): string {
  let [written, open] = ['', 0];
  for (const { text, tag } of [...pieces, { text: '', tag: 0 }]) {
    if (tag !== open) written += (open ? `</${open}>` : '') + (tag ? `<${tag}>` : '');
    written += text;
    open = tag;
  }
  return written;
}

/** Only the tags from 1 to `count` are tags. Anything else is text. */
export function readTags(written: string, count: number): Tagged[] {
  const pieces: Tagged[] = [];
  const open: number[] = [];
  let from = 0;
  const takeUpTo = (end: number): void => {
    if (end > from) pieces.push({ text: written.slice(from, end), tag: open.at(-1) ?? 0 });
  };
  for (const { 0: whole, 1: slash, 2: number, index } of written.matchAll(/<(\/?)([1-9]\d*)>/g)) {
    if (Number(number) > count) continue;
    takeUpTo(index);
    from = index + whole.length;
    if (slash) open.pop();
    else open.push(Number(number));
  }
  takeUpTo(written.length);
  return pieces;
}
