import { ProgramError } from './recording';

const MAX_MEGABYTES = 256;
const BUFFERS = /^(Shared)?ArrayBuffer$|^(Big)?(Uint|Int|Float)\d+(Clamped)?Array$/;

/**
 * A browser limits a worker's heap, but not its buffers, of which a loop can fill gigabytes in a
 * second. One takes no real memory until it is written to, so it can be counted once it is made.
 */
export function limitBuffers(): void {
  let bytes = 0;
  const counting: ProxyHandler<ArrayBufferConstructor> = {
    construct(...given) {
      const made = Reflect.construct(...given) as ArrayBuffer;
      bytes += made.byteLength;
      if (bytes <= MAX_MEGABYTES * 2 ** 20) return made;
      throw new ProgramError(`The code took more than ${MAX_MEGABYTES} MB of memory.`);
    },
  };
  for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => BUFFERS.test(each))) {
    const original = Reflect.get(globalThis, name) as ArrayBufferConstructor;
    Reflect.set(globalThis, name, new Proxy(original, counting));
  }
}
