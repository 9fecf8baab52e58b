import { inflateSync, constants } from 'node:zlib';

const [DEFINE_SPRITE, FILE_ATTRIBUTES] = [39, 69];
const SCRIPT_TAGS = [12, 59];
const PLACE_TAGS = [26, 70];
const [HAS_CLIP_ACTIONS, IS_ACTIONSCRIPT_3] = [0x80, 0x08];
const UNKNOWN_TAG = 1023;

/** An uncompressed copy, or undefined for what is no ActionScript 1 or 2 movie. */
export function unpacked(file: Buffer): Buffer | undefined {
  const signature = file.toString('latin1', 0, 3);
  if (signature !== 'FWS' && signature !== 'CWS') return undefined;
  const rest = file.subarray(8);
  const body =
    signature === 'CWS' ? inflateSync(rest, { finishFlush: constants.Z_SYNC_FLUSH }) : rest;
  const swf = Buffer.concat([Buffer.from('F'), file.subarray(1, 8), body]);
  const [first] = tagsIn(swf, firstTagOf(swf), swf.length);
  return first?.code === FILE_ATTRIBUTES && swf[first.body] & IS_ACTIONSCRIPT_3 ? undefined : swf;
}

/** Hides the scripts of an unpacked movie from any player. It shares no code with our reader. */
export function stripped(original: Buffer): Buffer {
  const swf = Buffer.from(original);
  const strip = (from: number, to: number) => {
    for (const { at, code, body, end } of tagsIn(swf, from, to)) {
      if (code === DEFINE_SPRITE) strip(body + 4, end);
      if (PLACE_TAGS.includes(code)) swf[body] &= ~HAS_CLIP_ACTIONS;
      if (SCRIPT_TAGS.includes(code))
        swf.writeUInt16LE(swf.readUInt16LE(at) | (UNKNOWN_TAG << 6), at);
    }
  };
  strip(firstTagOf(swf), swf.length);
  return swf;
}

function firstTagOf(swf: Buffer): number {
  return 8 + Math.ceil((5 + 4 * (swf[8] >> 3)) / 8) + 4;
}

function* tagsIn(swf: Buffer, from: number, to: number) {
  for (let at = from; at + 6 <= Math.min(to + 4, swf.length);) {
    const header = swf.readUInt16LE(at);
    const isLong = (header & 63) === 63;
    const body = at + (isLong ? 6 : 2);
    const end = body + (isLong ? swf.readUInt32LE(at + 2) : header & 63);
    if (header === 0) return;
    yield { at, code: header >> 6, body, end };
    at = end;
  }
}
