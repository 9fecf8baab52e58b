import { actionScript } from '../../../../stage/beetle/actionscript';
import { MAX_LISTING_BYTES } from '../../../game/listing';
import { Slot, type SlotOptions } from '../../../game/session/storage';

const MAX_REPLACED = 10;

/** The visitor's listings in storage: the editor's text, and those that a button or a file replaced. */
export class KeptListings {
  private readonly current: Slot<string | null>;
  /** The latest last. */
  private readonly replaced: Slot<readonly string[]>;

  constructor(reports: Pick<SlotOptions<unknown>, 'onFault' | 'onRecovery'>) {
    this.current = new Slot<string | null>({
      ...reports,
      name: 'listing',
      version: 1,
      initial: null,
      parse: (data) => (typeof data === 'string' || data === null ? data : undefined),
    });
    this.replaced = new Slot<readonly string[]>({
      ...reports,
      name: 'listing-replaced',
      version: 1,
      initial: [],
      parse: (data) => {
        // Earlier releases kept one text, or null.
        const texts = [data ?? []].flat();
        return texts.every((text) => typeof text === 'string') ? texts.filter(isWork) : undefined;
      },
    });
  }

  get lastEdited(): string | null {
    return this.current.read();
  }

  get hasReplaced(): boolean {
    return this.replaced.read().length > 0;
  }

  edit(text: string): void {
    this.current.write(isWork(text) ? text : null);
  }

  /** Keeps `text`, whose place `next` is about to take. */
  replace(text: string, next: string): void {
    this.replaced.update((texts) => {
      const all = [...texts.filter((kept) => kept !== text), text];
      const kept = all.filter((other) => other !== next && isWork(other)).slice(-MAX_REPLACED);
      // The whole site shares the storage.
      while (kept.join('').length > MAX_LISTING_BYTES) kept.shift();
      return kept;
    });
  }

  /** Gives the latest replaced text. `text` goes to the far end, so that each comes round in turn. */
  bringBack(text: string): string {
    const latest = this.replaced.read().at(-1) ?? text;
    this.replaced.update((texts) =>
      [...new Set([text, ...texts])].filter((kept) => kept !== latest && isWork(kept)),
    );
    return latest;
  }
}

function isWork(text: string): boolean {
  const isOwn = !['', actionScript.beetleMove.trim()].includes(text.trim());
  return isOwn && text.length <= MAX_LISTING_BYTES;
}
