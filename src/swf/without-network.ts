import { Bytes } from './bytes';
import { HEADER_BYTES, Tag } from './format';
import { movieIn } from './read/containers';
import { SwfFile } from './read/file';

const USES_NETWORK = 0x01;

/** The SWF, or a copy without the flag by which a local file asks for the network. */
export function withoutNetwork(swf: Uint8Array): Uint8Array {
  const { body, main } = new SwfFile(swf);
  const attributes = main.tags.find(({ code }) => code === Tag.FileAttributes)?.body;
  const flags = attributes?.[0] ?? 0;
  if (!attributes || !(flags & USES_NETWORK)) return swf;
  const copy = new Bytes()
    .append(new TextEncoder().encode('FWS'))
    .append(movieIn(swf).subarray(3, HEADER_BYTES))
    .append(body)
    .toArray();
  copy[HEADER_BYTES + attributes.byteOffset - body.byteOffset] = flags & ~USES_NETWORK;
  return copy;
}
