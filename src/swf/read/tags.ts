import { LONG_TAG, Tag } from '../format';
import { Cursor } from './cursor';
import type { Budget } from './limits';

export interface RawTag {
  readonly code: number;
  readonly body: Uint8Array;
}

export interface TagList {
  readonly tags: readonly RawTag[];
  /** Whether the End tag was there. Whatever follows it is ignored. */
  readonly isEnded: boolean;
  /** Whether the data stops in the middle of a tag, which is then dropped. */
  readonly isCut: boolean;
}

export function readTags(input: Cursor, budget: Budget): TagList {
  const tags: RawTag[] = [];
  while (input.remaining >= 2) {
    const header = input.u16();
    const code = header >> 6;
    if (code === Tag.End) return { tags, isEnded: true, isCut: false };
    let length = header & LONG_TAG;
    if (length === LONG_TAG && input.remaining >= 4) length = input.u32();
    if (length > input.remaining) return { tags, isEnded: false, isCut: true };
    budget.spend('tags');
    tags.push({ code, body: input.take(length) });
  }
  return { tags, isEnded: false, isCut: input.remaining > 0 };
}

/** Most tags start with the id of the character that they define or add to. */
export function splitId({ code, body }: RawTag): [id: number, rest: RawTag] {
  const input = new Cursor(body);
  return [input.u16(), { code, body: input.rest() }];
}
