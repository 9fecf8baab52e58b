/** Fetches the scripts that packs are cut into. A page that is opened from a disk can fetch nothing else. */

/** Before the second try, and the third. */
const PAUSES_MS = [500, 2000];
/** A line that has dropped may never say so. */
const PATIENCE_MS = 45_000;

/** What each script sets on its own element: its bytes, in base 64. */
export const PAYLOAD = 'payload';

/** Tries a few times, and then fails as the last try did. */
export async function retried<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const pause of PAUSES_MS) {
    try {
      return await work();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return work();
}

export function fetchScript(src: string): Promise<Uint8Array<ArrayBuffer>> {
  const script: HTMLScriptElement & { [PAYLOAD]?: string } = document.createElement('script');
  let timer: ReturnType<typeof setTimeout>;
  return new Promise((settle) => {
    timer = setTimeout(settle, PATIENCE_MS);
    document.head.append(Object.assign(script, { src, onload: settle, onerror: settle }));
  }).then(() => {
    clearTimeout(timer);
    script.remove();
    // One that was cut short, or is a server's page of apology, has loaded and set nothing.
    if (script[PAYLOAD] === undefined) throw new Error(`${src} could not be fetched`);
    const text = atob(script[PAYLOAD]);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  });
}
