/** In a built page, a stage is only an outline until its packs have come. */
import type { ClipSymbol, Keyframe, Stage } from '../../symbols/symbol';
import type { Instalment, ListName, Manifest, Pack } from './format';
import { fetchScript, retried } from './scripts';
import { type Store, unpackMedia, unpackSymbols } from './unpack';

declare module '../../symbols/symbol' {
  interface Stage {
    /** @internal */
    readonly download?: Download;
  }
}

/** More would share the line among them, and so make the bar move in leaps. */
const SCRIPTS_AT_A_TIME = 4;

/** So few bytes come sooner than a preloader could be shown. */
const FETCHED_AT_ONCE = 60_000;

/** As much of a stage as has come, with no sounds. Nothing in it is shared with the whole one. */
export interface StageSoFar {
  readonly parts: Pick<Stage, 'root'> & Partial<Stage>;
  /** For each clip that has come in part, its last whole frame. */
  readonly reaches: ReadonlyMap<object, number>;
  readonly awaited: readonly string[];
}

export class Download {
  /** The instalments that have come, with their pictures. */
  private instalments: { symbols: Uint8Array; pictures: string[] }[] = [];
  private entries: unknown[] | undefined;
  private readonly shells = new Map<number, object>();
  private readonly lists = new Map<ListName, object[]>();
  private readonly scripts = new Map<string, Uint8Array<ArrayBuffer>>();
  private readonly watchers = new Set<() => void>();
  private fetching: Promise<void> | undefined;
  private readonly tried = new Set<string>();

  /** `folder` is what the scripts' addresses start with. */
  constructor(
    private readonly folder: string,
    private readonly manifest: Manifest,
  ) {}

  get isWhole(): boolean {
    return this.entries !== undefined;
  }

  get instalmentsCome(): number {
    return this.instalments.length;
  }

  /** Of all the bytes. */
  get share(): number {
    let [come, all] = [0, 0];
    for (const [name, bytes] of this.packs.flat()) {
      all += bytes;
      if (this.scripts.has(name)) come += bytes;
    }
    return come / all;
  }

  /** The object that will be an entry, for a module that exports it. Until then it has only `known`. */
  entry(number: number, known: object): unknown {
    const shell = this.shells.get(number) ?? this.entries?.[number] ?? unfinished(known);
    this.shells.set(number, shell);
    return shell;
  }

  list(name: ListName): object[] {
    const list: object[] = [];
    this.lists.set(name, list);
    return list;
  }

  /** After a failure it can be called again, and goes on from where it was. */
  async fetch(onProgress: () => void = () => undefined): Promise<void> {
    if (this.isWhole) return;
    this.watchers.add(onProgress);
    try {
      await (this.fetching ??= this.fetchRest().finally(() => (this.fetching = undefined)));
    } finally {
      this.watchers.delete(onProgress);
    }
  }

  soFar(): StageSoFar {
    const lists = new Map<ListName, object[]>();
    const instalments = this.unpack({ entries: [] }, lists);
    const reaches = new Map(
      instalments.flatMap(({ clips }) => clips.map(({ clip, reach }) => [clip, reach])),
    );
    for (const [clip, reach] of reaches) if (reach < clip.frames) endTweens(clip);
    const { root, awaited } = instalments.at(-1) as Instalment;
    // A list has holes where its items are still to come.
    const filled = [...lists].map(([name, items]) => [name, items.filter(Boolean)] as const);
    return { parts: { root, ...Object.fromEntries(filled), sounds: [] }, reaches, awaited };
  }

  private get packs(): Pack[] {
    const { instalments, sounds } = this.manifest;
    return [...instalments.flatMap(({ symbols, pictures }) => [symbols, ...pictures]), ...sounds];
  }

  private async fetchRest(): Promise<void> {
    const { instalments, sounds } = this.manifest;
    const bytes = this.packs.flat().reduce((sum, [, size]) => sum + size, 0);
    if (bytes <= FETCHED_AT_ONCE) await this.fetchAll(this.packs);
    for (const { symbols, pictures } of instalments.slice(this.instalments.length)) {
      await this.fetchAll([symbols, ...pictures]);
      this.instalments.push({
        symbols: await this.inflated(symbols),
        pictures: await this.media(pictures),
      });
      this.tell();
    }
    await this.fetchAll(sounds);
    const store = { entries: [], shells: this.shells, sounds: await this.media(sounds) };
    this.unpack(store, this.lists);
    this.entries = store.entries;
    this.instalments = [];
    this.scripts.clear();
  }

  /** It fails only once the other scripts that were under way have ended. */
  private async fetchAll(packs: readonly Pack[]): Promise<void> {
    const wanted = [...new Set(packs.flat().map(([name]) => name))].filter(
      (name) => !this.scripts.has(name),
    );
    const failures: unknown[] = [];
    const work = async (): Promise<void> => {
      for (let name; failures.length === 0 && (name = wanted.shift());) {
        const own = name;
        this.scripts.set(name, await retried(() => fetchScript(this.addressOf(own))));
        this.tell();
      }
    };
    await Promise.all(
      Array.from({ length: SCRIPTS_AT_A_TIME }, () =>
        work().catch((error) => failures.push(error)),
      ),
    );
    if (failures.length > 0) throw failures[0];
  }

  /** Each try after the first has an address of its own, since a cache may have kept what went wrong. */
  private addressOf(name: string): string {
    const query = this.tried.has(name) ? `?${Date.now()}` : '';
    this.tried.add(name);
    return `${this.folder}${name}.js${query}`;
  }

  /** The end is told by `fetch` itself. */
  private tell(): void {
    if (this.share < 1) for (const watcher of this.watchers) watcher();
  }

  private async inflated(pack: Pack): Promise<Uint8Array> {
    const deflated = new Blob(pack.map(([name]) => this.scripts.get(name) ?? ''));
    const stream = deflated.stream().pipeThrough(new DecompressionStream('deflate'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  private async media(packs: readonly Pack[]): Promise<string[]> {
    return (await Promise.all(packs.map((pack) => this.inflated(pack)))).flatMap(unpackMedia);
  }

  private unpack(rest: Omit<Store, 'pictures'>, lists: Map<ListName, object[]>): Instalment[] {
    const store = { ...rest, pictures: this.instalments.flatMap(({ pictures }) => pictures) };
    return this.instalments.map(({ symbols }) => {
      const instalment = unpackSymbols(symbols, store);
      for (const { clip, keyframes } of instalment.clips)
        clip.layers.forEach((layer, at) =>
          (layer.keyframes as Keyframe[]).push(...(keyframes[at] ?? [])),
        );
      for (const { list, index, item } of instalment.listed) {
        const items = lists.get(list) ?? [];
        lists.set(list, items);
        items[index] = item;
      }
      return instalment;
    });
  }
}

function unfinished(known: object): object {
  const get = (): never => {
    throw new Error(
      'The movie has not been fetched yet: play it with mount, or await preloaded(movie)',
    );
  };
  return 'frames' in known
    ? Object.defineProperty(known, 'layers', { get, configurable: true })
    : known;
}

/** A tween needs the keyframe that it goes to. */
function endTweens({ layers }: ClipSymbol): void {
  for (const { keyframes } of layers) Object.assign(keyframes.at(-1) ?? {}, { tween: undefined });
}
