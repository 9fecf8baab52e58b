/**
 * A port tells its scripts that it is a local file with no network, which is how a game gets past its
 * site lock and its adverts. Ruffle must tell the original the same, or the two would play different games.
 */
import { replace } from '../replace';

export const FOLDER = 'file:///';

/** Runs inside the frame. Ruffle takes a movie's address from `location`, which only its bindings can belie. */
export function playFromDisk(): void {
  replace(WebAssembly, 'instantiateStreaming', (_, [source, imports = {}], instantiate) => {
    for (const bindings of Object.values(imports)) {
      for (const [name, read] of Object.entries(bindings)) {
        if (!name.startsWith('__wbg_href_') || typeof read !== 'function') continue;
        bindings[name] = (into: number, owner: unknown): void => {
          Reflect.apply(read, undefined, [into, owner === location ? { href: FOLDER } : owner]);
        };
      }
    }
    return instantiate(source, imports);
  });
}
