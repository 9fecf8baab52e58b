/**
 * Which files beside a movie belong to its title: those that its scripts name, and those that they
 * name in turn. See docs/import.md. It needs neither Node nor a DOM.
 */
import { fileKey } from '../../runtime/symbols/file-key';
import { LIMITS, SwfError, readSwf } from '../../swf/read';
import type { MissingFile } from '../project';
import { namesInData } from './data-names';
import { type Entry, type Folder, inOrder, isHidden, joined } from './folder';
import { ANY, type Names, Pattern, Vocabulary, isLoadable } from './patterns';
import { namesInMovie } from './script-names';

export interface TitleFiles {
  /** By path from the movie's folder, as they are spelt there. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly missing: readonly MissingFile[];
}

/** A server would have run it. Its source may hold the server's passwords. */
const SERVER_SCRIPT = /\.(php\d?|phtml|aspx?|as[hm]x|jsp|cfm|cfc|cgi|pl|py|rb|inc)$/;
const OTHER_HOST = /^\s*([a-z][a-z\d+.-]+:(?<!file:)|\/\/)|:\/\/(?<!file:\/\/)|^\*?www\./i;
const MEDIA = /\.(jpe?g|png|gif|mp3|flv)$/i;
const MOST_BYTES = LIMITS.bytes.most;
/** A larger file is brought, but not searched for names. */
const MOST_DATA_BYTES = 5_000_000;
const MOST_PATTERNS = 2000;

/** Throws a SwfError if the bytes are no movie. */
export async function findTitleFiles(
  movie: Uint8Array,
  folder: Folder,
  encoding?: string,
): Promise<TitleFiles> {
  const search = new Search(folder, encoding);
  search.learn(namesInMovie(readSwf(movie, { encoding })));
  while (await search.bringFrom(''));
  return {
    files: new Map([...search.files].sort(([a], [b]) => inOrder(a, b))),
    missing: search.missing(),
  };
}

class Search {
  readonly files = new Map<string, Uint8Array>();
  private readonly known = { words: new Vocabulary(), values: new Vocabulary() };
  /** A data file's value may be a whole address. */
  private readonly patterns = [new Pattern(ANY, this.known)];
  private readonly exact = new Vocabulary();
  /** Each address of the title's own site as it was written, by its key if it has one. */
  private readonly addresses = new Map<string, string>();
  /** The keys of the files that were named, with the reason if one was not brought. */
  private readonly named = new Map<string, MissingFile | undefined>();
  /** The keys of every file that was seen. */
  private readonly seen = new Set<string>();
  private readonly listings = new Map<string, readonly Entry[]>();
  /** A symbol is often exported under the name of the file that it was made from. */
  private readonly exportNames = new Set<string>();
  private size = 0;

  constructor(
    private readonly folder: Folder,
    private readonly encoding?: string,
  ) {}

  learn({ addresses, mentions, words = [], values = [], exportNames = [] }: Names): void {
    for (const address of [...addresses, ...mentions]) {
      if (OTHER_HOST.test(address)) continue;
      const key = fileKey(address);
      if (this.addresses.has(key ?? address)) continue;
      this.addresses.set(key ?? address, address);
      if (key === undefined) continue;
      if (!key.includes(ANY)) this.exact.add(key);
      else if (this.patterns.length < MOST_PATTERNS)
        this.patterns.push(new Pattern(key, this.known));
    }
    const keysOf = (texts: readonly string[]): string[] =>
      texts.flatMap((text) => fileKey(text) ?? []);
    for (const key of keysOf(exportNames)) this.exportNames.add(key);
    for (const key of keysOf(words)) this.known.words.add(key);
    for (const key of keysOf([...values, ...mentions])) this.known.values.add(key);
  }

  /** Goes only into the folders that some name leads into. Gives whether it brought anything. */
  async bringFrom(folder: string): Promise<boolean> {
    const before = this.files.size;
    for (const entry of await this.list(folder)) {
      const path = joined(folder, entry.name);
      const key = path.normalize().toLowerCase();
      if (this.named.has(key)) continue;
      if (entry.kind === 'file') {
        this.seen.add(key);
        if (this.names(key)) this.named.set(key, await this.bring(path, key, entry.size));
      } else if (entry.kind === 'folder') {
        if (this.leadsInto(`${key}/`)) await this.bringFrom(path);
      } else if (this.names(key) || this.leadsInto(`${key}/`)) {
        this.named.set(key, { name: path, cause: 'link' });
      }
    }
    return this.files.size > before;
  }

  private names(key: string): boolean {
    return this.exact.has(key) || this.patterns.some((pattern) => pattern.names(key));
  }

  private leadsInto(folder: string): boolean {
    return this.exact.leadsInto(folder) || this.patterns.some((one) => one.leadsInto(folder));
  }

  private async list(folder: string): Promise<readonly Entry[]> {
    const entries =
      this.listings.get(folder) ??
      (await this.folder.list(folder))
        .filter(({ name }) => !isHidden(name))
        .sort((a, b) => inOrder(a.name, b.name));
    this.listings.set(folder, entries);
    return entries;
  }

  private async bring(path: string, key: string, size: number): Promise<MissingFile | undefined> {
    if (SERVER_SCRIPT.test(key)) return { name: path, cause: 'server' };
    if (this.size + size > MOST_BYTES) return { name: path, cause: 'size' };
    const bytes = await this.folder.read(path).catch(() => undefined);
    if (!bytes) return { name: path, cause: 'unreadable' };
    this.size += size;
    this.files.set(path, bytes);
    if (!MEDIA.test(path)) this.learnFrom(bytes);
    return undefined;
  }

  private learnFrom(bytes: Uint8Array): void {
    if (!/^[FCZ]WS/.test(String.fromCharCode(...bytes.subarray(0, 3)))) {
      if (bytes.length <= MOST_DATA_BYTES) this.learn(namesInData(bytes));
      return;
    }
    try {
      this.learn(namesInMovie(readSwf(bytes, { encoding: this.encoding })));
    } catch (error) {
      // The import tells of a movie that cannot be read.
      if (!(error instanceof SwfError)) throw error;
    }
  }

  missing(): MissingFile[] {
    const found = new Set([...[...this.named.keys()].flatMap(readingsOf), ...this.exportNames]);
    const links = [...this.named].flatMap(([key, why]) => (why?.cause === 'link' ? `${key}/` : []));
    const missing = [...this.named.values()].filter((why) => why !== undefined);
    const told = new Set<string>();
    // The most exact forms of an address come first, and the vaguer ones then say nothing new.
    const vagueness = (key: string): number => key.split(ANY).length;
    for (const [key, address] of [...this.addresses].sort(
      ([a], [b]) => vagueness(a) - vagueness(b),
    )) {
      const name = address
        .replace(/[?#].*/s, '')
        .replaceAll('\\', '/')
        .replace(/^\*+\/?(?=[^.*])/, '');
      if (!/[^/]\.[a-z]\w{1,3}$/i.test(name) || links.some((link) => key.startsWith(link)))
        continue;
      const pattern = new Pattern(key, this.known);
      const isAmong = (keys: Iterable<string>): boolean =>
        [...keys].some((one) => pattern.resembles(one));
      const isFound = pattern.isExact
        ? found.has(key) || told.has(key)
        : isAmong(found) || isAmong(told);
      if (isFound) continue;
      told.add(key);
      if (fileKey(address) === undefined) missing.push({ name, cause: 'outside' });
      else if (SERVER_SCRIPT.test(key)) missing.push({ name, cause: 'server' });
      else if (isLoadable(name) || pattern.isExact)
        missing.push({ name, cause: !pattern.isExact && isAmong(this.seen) ? 'vague' : 'absent' });
    }
    return missing.sort((a, b) => inOrder(a.name, b.name));
  }
}

/** What a title may have said of a file that it has: a folder is added later, or a list was cut wrongly. */
function readingsOf(key: string): string[] {
  const ends = [...key.matchAll(/^|[/,;]\s*/g)].map(({ index, 0: mark }) =>
    key.slice(index + mark.length),
  );
  return [...ends, ...ends.map((end) => end.replaceAll(' ', '+'))];
}
