import { JPEG_TABLE_MARKERS } from '../../runtime/features/loading/media';
import { Damage } from './limits';
import { joinBytes } from './inflate';

const [START, END, SCAN] = [0xd8, 0xd9, 0xda];
/** A JPEG has a dozen or so before its picture. */
const MOST_SEGMENTS = 1000;

/**
 * One JPEG that any decoder takes, from tables and a picture. Flash let each have its own start
 * and end markers, and old encoders strewed more about.
 */
export function mendJpeg(parts: readonly Uint8Array[]): {
  bytes: Uint8Array;
  width: number;
  height: number;
} {
  const kept: Uint8Array[] = [Uint8Array.of(0xff, START)];
  let size: { width: number; height: number } | undefined;
  for (const part of parts) {
    const wordAt = (at: number): number => ((part[at] ?? 0) << 8) | (part[at + 1] ?? 0);
    for (let at = 0; at + 1 < part.length && kept.length < MOST_SEGMENTS;) {
      const marker = part[at + 1] as number;
      if (
        part[at] !== 0xff ||
        marker === 0xff ||
        marker === 0 ||
        marker === START ||
        marker === END
      ) {
        at++;
        continue;
      }
      if (marker === SCAN && size) {
        const isEnded = wordAt(part.length - 2) === 0xff00 + END;
        kept.push(part.subarray(at), Uint8Array.from(isEnded ? [] : [0xff, END]));
        return { bytes: joinBytes(kept), ...size };
      }
      if (marker >> 4 === 0xc && !JPEG_TABLE_MARKERS.includes(marker)) {
        size = { width: wordAt(at + 7), height: wordAt(at + 5) };
      }
      kept.push(part.subarray(at, (at += 2 + wordAt(at + 2))));
    }
  }
  throw new Damage('it is not a JPEG, PNG or GIF picture');
}
