// The open movie and its input stay in this browser, so that leaving the page loses neither.
import { Slot } from '../../../game/session/storage';
import { type Play, readInputFile, writeInputFile } from '../../../workshop/plays/input-file';
import { namePart } from '../../../workshop/title/folder';
import type { Choice, ImportedMovie } from '../../importer/jobs';
import { sourceOf } from '../../importer/source';

/** In IndexedDB, since a movie can be too large for `localStorage`. */
interface StoredMovie {
  readonly id: string;
  readonly file?: { readonly name: string; readonly bytes: Uint8Array<ArrayBuffer> };
  /** What it loads, by the path from its folder. */
  readonly beside?: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
  readonly encoding?: string;
}

/** In `localStorage`, since only that is sure to be written as the page goes. */
interface StoredInput {
  /** Of the movie. */
  readonly id: string;
  /** The text of an input file. */
  readonly text: string;
}

const [DATABASE, STORE, KEY] = ['nine-stones:migrate', 'movies', 'last'];

/** The movie that was last opened, in any tab. */
export class KeptMovie {
  private id: string | undefined;
  private readonly input = new Slot<StoredInput | null>({
    name: 'migrate-input',
    version: 1,
    initial: null,
    parse: (data) => data as StoredInput,
  });

  /** Gives nothing where there is nothing, or storage is blocked. */
  async read(): Promise<{ choice: Choice; play?: Play } | undefined> {
    const input = this.input.read();
    if (!input) return undefined;
    const reading = inStore((store) => store.get(KEY) as IDBRequest<StoredMovie | undefined>);
    const { id, file, beside = [], encoding } = (await reading.catch(() => undefined)) ?? {};
    if (id !== input.id) return undefined;
    const files = file && [[file.name, file.bytes] as const, ...beside];
    const source =
      files && sourceOf(files.map(([path, bytes]) => ({ path, file: new File([bytes], path) })));
    const choice = { source, path: file?.name, encoding };
    return { choice, play: playIn(input.text) };
  }

  /** Rejects if the browser will not keep it. */
  async keep(
    { path, encoding }: Choice,
    { swf, beside }: ImportedMovie,
    play: Play,
  ): Promise<void> {
    const id = (this.id = crypto.getRandomValues(new Uint32Array(2)).join('-'));
    const movie = { id, file: path && { name: namePart(path), bytes: swf }, beside, encoding };
    await inStore((store) => store.put(movie, KEY));
    if (id !== this.id) return;
    this.input.erase();
    this.input.write({ id, text: writeInputFile(play) });
  }

  /** It leaves alone the input of a movie that another tab has opened since. */
  keepInput(play: Play): void {
    const { id } = this;
    if (id && this.input.read()?.id === id) this.input.write({ id, text: writeInputFile(play) });
  }

  async forget(): Promise<void> {
    this.id = undefined;
    this.input.erase();
    // Where storage is blocked, nothing was kept.
    await inStore((store) => store.delete(KEY)).catch(() => undefined);
  }
}

/** A movie is still worth having without its input. */
function playIn(text: string): Play | undefined {
  try {
    return readInputFile(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function inStore<Result>(ask: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('The browser’s storage is blocked or full'));
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = fail;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, 'readwrite');
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = fail;
      opening.result.close();
    };
  });
}
