/**
 * Which paths an address may stand for, when part of it is only worked out as the movie plays.
 * The folder may be somebody's Downloads, so such a part never stands for just anything.
 */

/** In an address, a part that is not known. No file in Windows has it in its name. */
export const ANY = '*';

/** What one file of a title says of others. */
export interface Names {
  /** What it loads. */
  readonly addresses: readonly string[];
  /** What looks like the name of a file that Flash could load. */
  readonly mentions: readonly string[];
  /** A script's strings. They are many and ordinary, so one can only complete a name. */
  readonly words?: readonly string[];
  /** What a data file holds. One may be a whole name, or all of it but the ending. */
  readonly values?: readonly string[];
  readonly exportNames?: readonly string[];
}

const LOADABLE = /[^\s./\\]\.(swf|xml|txt|css|csv|dat|json|jpe?g|png|gif|mp3)$/i;
/** That of a path in Windows. */
export const LONGEST = 260;
const NUMBER = /^\d{1,4}$/;
const LANGUAGE = /^[a-z]{2}([-_][a-z]{2})?$/;

export function isLoadable(address: string): boolean {
  return address.length <= LONGEST && LOADABLE.test(address.replace(/[?#].*/s, ''));
}

/** Some texts of the title, as keys. */
export class Vocabulary {
  private readonly texts = new Set<string>();
  /** The folders that they pass through, each with its last slash. */
  private readonly folders = new Set<string>();

  add(key: string): void {
    if (key.length > LONGEST) return;
    this.texts.add(key);
    for (const { index } of key.matchAll(/\//g)) this.folders.add(key.slice(0, index + 1));
  }

  /** A folder may have been written with its slash. */
  has(text: string): boolean {
    return this.texts.has(text) || this.texts.has(text.replace(/^\/|\/$/g, ''));
  }

  leadsInto(folder: string): boolean {
    return this.folders.has(folder) || this.has(folder);
  }
}

export interface Vocabularies {
  readonly words: Vocabulary;
  readonly values: Vocabulary;
}

/** An address as a key, which may have unknown parts. */
export class Pattern {
  /** The known texts. An unknown part lies between each two. */
  private readonly texts: readonly string[];
  /** Whether it spells out some of a name or folder, and not just an ending. */
  private readonly hasStem: boolean;

  constructor(
    readonly key: string,
    private readonly known: Vocabularies,
  ) {
    this.texts = key.split(ANY);
    this.hasStem = /\p{L}/u.test(key.replace(/\.[^./]*$/, ''));
  }

  get isExact(): boolean {
    return this.texts.length === 1;
  }

  names(path: string): boolean {
    const last = this.texts.at(-1) ?? '';
    if (!`/${path}`.endsWith(last)) return false;
    // An ending that the script does not spell out must be one that Flash loads.
    const hasEnding = this.isExact || /\.\w+\**$/.test(this.key);
    return (hasEnding || isLoadable(path)) && this.follow(path).has(path.length);
  }

  /** Whether it may name something below a folder, which is given with its last slash. */
  leadsInto(folder: string): boolean {
    return this.follow(folder).has(Infinity);
  }

  /** Whether it would name the path, if an unknown part could be anything. */
  resembles(path: string): boolean {
    const [first = '', ...others] = this.texts;
    const whole = first === '' ? `/${path}` : path;
    if (!whole.startsWith(first) || !whole.endsWith(others.at(-1) ?? '')) return false;
    let at = first.length;
    return others.every((text) => {
      const found = whole.indexOf(text, at);
      at = found + text.length;
      return found >= 0;
    });
  }

  /** The places in the path at which the pattern may end. Infinity is somewhere past its end. */
  private follow(path: string): Set<number> {
    const ends = new Set<number>();
    let places = new Set([0]);
    this.texts.forEach((text, index) => {
      const starts = index === 0 ? places : this.pastUnknown(path, places, index, ends);
      places = new Set();
      for (const start of starts) {
        // A leading part is often the movie's own folder, and then the slash after it goes too.
        const rest = start === 0 ? text.replace(/^\//, '') : text;
        if (path.startsWith(rest, start)) places.add(start + rest.length);
        else if (rest.startsWith(path.slice(start))) ends.add(Infinity);
      }
    });
    return new Set([...ends, ...places]);
  }

  private pastUnknown(
    path: string,
    starts: Set<number>,
    index: number,
    ends: Set<number>,
  ): Set<number> {
    const { words, values } = this.known;
    const isLast = index === this.texts.length - 1 && this.texts[index] === '';
    const places = new Set<number>();
    for (const start of starts) {
      const before = path.slice(0, start);
      // It may be nothing as the movie's own folder, or as a query.
      if (start === 0 || (isLast && start === path.length)) places.add(start);
      const rest = path.slice(start);
      if (rest === '' || values.leadsInto(rest) || (this.hasStem && words.leadsInto(rest)))
        ends.add(Infinity);
      for (let end = start + 1; end <= path.length; end++) {
        if (this.mayBe(path.slice(start, end), before)) places.add(end);
      }
    }
    return places;
  }

  private mayBe(text: string, before: string): boolean {
    const { words, values } = this.known;
    if (values.has(text)) return true;
    const isAnchored = this.hasStem || before.includes('/');
    // Anybody's folder may hold a 1.jpg, which its owner can copy in. A movie has to be imported.
    if (NUMBER.test(text)) return isAnchored || this.key === `${ANY}.swf`;
    return isAnchored && (words.has(text) || (/[-_/]$/.test(before) && LANGUAGE.test(text)));
  }
}
