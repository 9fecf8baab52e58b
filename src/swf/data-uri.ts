import { strToU8 } from 'fflate';

export { dataUri } from '../runtime/features/loading/media';

/** `owner` is named in the error for any other kind of address. */
export function fromDataUri(uri: string, owner: string): { type: string; bytes: Uint8Array } {
  const [start, type] = /^data:([^;,]*);base64,/.exec(uri) ?? [];
  if (start === undefined || type === undefined) {
    throw new RangeError(`${owner} can be published only from a base64 data: URI`);
  }
  return { type, bytes: strToU8(atob(uri.slice(start.length)), true) };
}
