import { dataUri } from '../../swf/data-uri';

const TYPES: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  mp3: 'audio/mpeg',
  wav: 'audio/wav',
  bin: 'application/octet-stream',
};

/** To import one of these files gives its address. */
export const MEDIA = Object.keys(TYPES);
export const MEDIA_FILE = new RegExp(`\\.(${MEDIA.join('|')})$`, 'i');

/** It holds the file itself, so that a script can read a picture's pixels at once. */
export function mediaAddress(path: string, bytes: Uint8Array): string {
  return dataUri(TYPES[MEDIA_FILE.exec(path)?.[1]?.toLowerCase() ?? ''] ?? '', bytes);
}
