/**
 * Which files beside a movie belong to its title: those that its scripts name, and those that they
 * name in turn. See docs/import.md. It needs neither Node nor a DOM.
 */
import { fileKey } from '../../runtime/symbols/file-key';
import { LIMITS, SwfError, type SwfMovie, readSwf } from '../../swf/read';
import { isSwf } from '../../swf/read/containers';
import type { MissingFile } from '../project';
import { namesInData } from './data-names';
import { type Folder, inOrder, isHidden, joined } from './folder';
import { type Findings, SERVER_SCRIPT, missingFiles } from './missing';
import { ANY, type Names, Pattern, Vocabulary } from './patterns';
import { namesInMovie } from './script-names';

export interface TitleFiles {
  /** By path from the movie's folder, as they are spelt there. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly missing: readonly MissingFile[];
}

const OTHER_HOST = /^\s*([a-z][a-z\d+.-]+:(?<!file:)|\/\/)|:\/\/(?<!file:\/\/)|^\*?www\./i;
const MEDIA = /\.(jpe?g|png|gif|mp3|flv)$/i;
const MOST_BYTES = LIMITS.bytes.most;
/** A larger file is brought, but not searched for names. */
const MOST_DATA_BYTES = 5_000_000;
const MOST_PATTERNS = 2000;

/** Throws a SwfError if the bytes are no movie. */
export async function findTitleFiles(
  movie: Uint8Array | SwfMovie,
  folder: Folder,
  encoding?: string,
): Promise<TitleFiles> {
  const search = new Search(folder, encoding);
  search.learn(namesInMovie('stage' in movie ? movie : readSwf(movie, { encoding })));
  while (await search.bringFrom(''));
  return {
    files: new Map([...search.files].sort(([a], [b]) => inOrder(a, b))),
    missing: missingFiles(search),
  };
}

class Search implements Findings {
  readonly files = new Map<string, Uint8Array>();
  readonly known = { words: new Vocabulary(), values: new Vocabulary() };
  /** A data file's value may be a whole address. */
  private readonly patterns = [new Pattern(ANY, this.known)];
  private readonly exact = new Vocabulary();
  readonly addresses = new Map<string, string>();
  readonly named = new Map<string, MissingFile | undefined>();
  readonly seen = new Set<string>();
  readonly exportNames = new Set<string>();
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
    for (const entry of await this.folder.list(folder)) {
      const path = joined(folder, entry.name);
      const key = path.normalize().toLowerCase();
      if (isHidden(entry.name) || this.named.has(key)) continue;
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
    if (!isSwf(bytes)) {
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
}
