import { Cursor } from './cursor';

const SAMPLES_PER_PACKET = 4096;
/** A packet starts with each channel's first sample and step. */
const PACKET_HEADER_BITS = 16 + 6;

/** The step sizes of the IMA ADPCM standard. */
const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73,
  80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494,
  544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499,
  2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487,
  12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
/** How far each size of difference moves the step, for codes of 2, 3, 4 and 5 bits. */
const STEP_MOVES = [
  [-1, 2],
  [-1, -1, 2, 4],
  [-1, -1, -1, -1, 2, 4, 6, 8],
  [-1, -1, -1, -1, -1, -1, -1, -1, 1, 2, 4, 6, 8, 10, 13, 16],
];

/** At most as many samples as this, of all channels together, are in the data. */
export function adpcmCapacity(data: Uint8Array): number {
  return Math.floor((8 * data.length) / (((data[0] ?? 0) >> 6) + 2));
}

/** 16-bit samples, the channels taking turns. */
export function decodeAdpcm(data: Uint8Array, channelCount: number): Int16Array {
  const input = new Cursor(data);
  const out = new Int16Array(adpcmCapacity(data));
  if (data.length === 0) return out;
  const codeBits = input.bits(2) + 2;
  const moves = STEP_MOVES[codeBits - 2] as number[];
  let count = 0;
  while (input.remainingBits >= PACKET_HEADER_BITS * channelCount) {
    const channels = Array.from({ length: channelCount }, () => ({
      sample: (out[count++] = input.signedBits(16)),
      step: input.bits(6),
    }));
    for (
      let at = 1;
      at < SAMPLES_PER_PACKET && input.remainingBits >= codeBits * channelCount;
      at++
    ) {
      for (const channel of channels) {
        const [isFalling, size] = [input.flag(), input.bits(codeBits - 1)];
        const change = differenceOf(size, codeBits - 1, STEPS[channel.step] as number);
        channel.sample = clamp(channel.sample + (isFalling ? -change : change), -32768, 32767);
        channel.step = clamp(channel.step + (moves[size] as number), 0, STEPS.length - 1);
        out[count++] = channel.sample;
      }
    }
  }
  return out.subarray(0, count);
}

/** About (size + ½) × step ÷ 2^(bits - 1), cut at each bit as the encoder cut it. */
function differenceOf(size: number, bits: number, step: number): number {
  let difference = step >> bits;
  for (let bit = 0; bit < bits; bit++)
    if (size & (1 << bit)) difference += step >> (bits - 1 - bit);
  return difference;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
