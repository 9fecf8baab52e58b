// Runs inside the frame.

/** Bytes so far, and in all if the server said. */
export type OnProgress = (loaded: number, total: number | undefined) => void;

/** The parts of Ruffle's JavaScript API that we use. */
export interface RufflePlayer {
  load(options: object): Promise<void>;
  callExternalInterface(name: string, ...args: unknown[]): unknown;
  traceObserver: (line: string) => void;
  readonly metadata: { width: number; height: number; frameRate: number } | null;
}

export interface RuffleElement extends HTMLElement {
  ruffle(): RufflePlayer;
}

export interface Ruffle {
  createPlayer(): RuffleElement;
}

interface RuffleGlobal {
  config: object;
  newest?(): Ruffle;
}

/** Loads Ruffle's script from beside the page. Its WebAssembly follows with the first movie. */
export async function downloadRuffle(onProgress: OnProgress): Promise<Ruffle> {
  reportDownloads(onProgress);
  const scope = window as { RufflePlayer?: RuffleGlobal };
  scope.RufflePlayer = { config: { polyfills: false } };
  await new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement('script'), { onload });
    script.onerror = () => onerror(new Error('ruffle/ruffle.js did not arrive'));
    script.src = 'ruffle/ruffle.js';
    document.head.append(script);
  });
  const ruffle = scope.RufflePlayer.newest?.();
  if (!ruffle) throw new Error('ruffle/ruffle.js did not start');
  return ruffle;
}

function reportDownloads(onProgress: OnProgress): void {
  const realFetch = window.fetch.bind(window);
  window.fetch = async (...request) => {
    const response = await realFetch(...request);
    const { body, headers, ok, status } = response;
    if (!ok || !body) throw new Error(`the server answered ${status} for its WebAssembly`);
    // A compressed answer states its compressed length, which the count below would overtake.
    const length = headers.has('Content-Encoding') ? 0 : Number(headers.get('Content-Length'));
    let loaded = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onProgress((loaded += chunk.length), length || undefined);
        controller.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter), response);
  };
}
