export interface Mp3Frame {
  readonly rate: number;
  readonly channels: number;
  readonly samples: number;
  readonly data: Uint8Array;
}

const MPEG_1 = 3;
/** In kilobits a second, by their code. */
const BIT_RATES = {
  mpeg1: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  later: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};
const SAMPLE_RATES = [44100, 48000, 32000];
/** What divides those, by the code of the MPEG version: 2.5, none, 2 and 1. */
const RATE_DIVISORS = [4, NaN, 2, 1];

/** The frames of an MP3 file, without its tags. */
export function mp3Frames(bytes: Uint8Array): Mp3Frame[] {
  const frames: Mp3Frame[] = [];
  for (let at = id3Length(bytes); at + 4 <= bytes.length;) {
    const frame = frameAt(bytes.subarray(at));
    if (frame) frames.push(frame);
    at += frame?.data.length ?? 1;
  }
  return frames;
}

function frameAt(bytes: Uint8Array): Mp3Frame | undefined {
  const [sync, kind = 0, rates = 0, mode = 0] = bytes;
  const isLayer3 = sync === 0xff && (kind & 0xe6) === 0xe2;
  const version = (kind >> 3) & 3;
  const rate = (SAMPLE_RATES[(rates >> 2) & 3] ?? NaN) / (RATE_DIVISORS[version] as number);
  const kilobits = BIT_RATES[version === MPEG_1 ? 'mpeg1' : 'later'][rates >> 4];
  if (!isLayer3 || !rate || !kilobits) return undefined;
  const samples = version === MPEG_1 ? 1152 : 576;
  const length = Math.floor((125 * kilobits * samples) / rate) + ((rates >> 1) & 1);
  return { rate, channels: mode >> 6 === 3 ? 1 : 2, samples, data: bytes.subarray(0, length) };
}

function id3Length(bytes: Uint8Array): number {
  if (String.fromCharCode(...bytes.subarray(0, 3)) !== 'ID3') return 0;
  return 10 + bytes.subarray(6, 10).reduce((size, byte) => (size << 7) | byte, 0);
}
