import type { Character, CharacterKind } from './file';
import { checkLimit } from './limits';
import { addTo } from './tidy';
import type { Timeline } from './timeline';

export const ROOT_NAME = 'main';
const LONGEST_WORD = 32;
const MOST_WORDS = 8;
const TELLING_WORDS = 3;

/** Hands out names that differ by more than case, by numbering those that come again. */
export class UniqueNames {
  private readonly uses = new Map<string, number>();

  claim(wanted: string): string {
    let name = wanted;
    while (this.uses.has(name.toLowerCase())) {
      const count = (this.uses.get(wanted.toLowerCase()) ?? 1) + 1;
      this.uses.set(wanted.toLowerCase(), count);
      name = /\d$/.test(wanted) ? `${wanted}_${count}` : `${wanted}${count}`;
    }
    this.uses.set(name.toLowerCase(), 1);
    return name;
  }
}

/** Any text as one camel-case ASCII name. Of many words, the last are kept. */
export function identifier(text: string): string {
  const words = (text.match(/[a-z\d]+/gi) ?? []).slice(-MOST_WORDS);
  const name = words
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1, LONGEST_WORD))
    .join('')
    .replace(/^[A-Z]+(?![a-z])|^[A-Z]+(?=[A-Z])|^[A-Z]/, (start) => start.toLowerCase());
  return /^[a-z]/.test(name) ? name : `_${name}`;
}

/** Names each character: by its export, else by its instances, else by what it says or does, else by its kind and id. */
export class CharacterNames {
  private readonly exported = new Map<number, string[]>();
  private readonly placed = new Map<number, Set<string>>();
  /** Whether each is only ever placed as a mask. */
  private readonly masks = new Map<number, boolean>();
  private readonly taken = new UniqueNames();

  constructor(exports: ReadonlyMap<string, number>, timelines: Iterable<Timeline>) {
    for (const [name, id] of exports) addTo(this.exported, id, name);
    for (const { length } of this.exported.values()) checkLimit('exportNames', length);
    for (const name of [ROOT_NAME, ...exports.keys()]) this.taken.claim(name);
    for (const { lives } of timelines) {
      for (const { id, name, clipDepth } of lives) {
        this.masks.set(id, clipDepth !== undefined && (this.masks.get(id) ?? true));
        if (name) this.placed.set(id, (this.placed.get(id) ?? new Set<string>()).add(name));
      }
    }
  }

  exportsOf(id: number): string[] {
    return this.exported.get(id) ?? [];
  }

  instancesOf(id: number): string[] {
    return [...(this.placed.get(id) ?? [])];
  }

  /** Ask once for each character. A text field may have a variable, and anything a label or a caption. */
  claim(
    { id, kind }: Character,
    { variable, words }: { variable?: string; words?: string } = {},
  ): string {
    const [exportName] = this.exportsOf(id);
    const own = stemOf(this.instancesOf(id)) ?? variable?.split(/[./:]/).at(-1);
    const telling =
      words
        ?.match(/[a-z]{2,}|\d+/gi)
        ?.slice(0, TELLING_WORDS)
        .join(' ') ?? '';
    const said = /^[a-z]/i.test(telling)
      ? identifier(`${telling.replace(/\b[A-Z]+\b/g, (word) => word.toLowerCase())} ${kind}`)
      : undefined;
    return (
      exportName ??
      this.taken.claim(own || said || (this.masks.get(id) ? `mask${id}` : numbered(kind, id)))
    );
  }
}

export function numbered(kind: CharacterKind, id: number): string {
  return `${kind}${id}`;
}

/** Instances `ball1` and `ball2` are of a symbol `ball`. */
function stemOf(names: readonly string[]): string | undefined {
  const stems = new Set(names.map((name) => name.replace(/_?\d{1,9}$/, '')));
  return (names.length > 1 && stems.size === 1 && [...stems][0]) || names[0];
}
