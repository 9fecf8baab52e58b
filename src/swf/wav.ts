import { strFromU8, strToU8 } from 'fflate';
import { Bytes } from './bytes';

/** Plain samples, laid out alike in a SWF and a WAV: 8 bits unsigned, or 16 little-endian. */
export interface Pcm {
  readonly rate: number;
  readonly channels: number;
  readonly sampleBytes: number;
  readonly data: Uint8Array;
}

const PLAIN_PCM = 1;

export function toWav({ rate, channels, sampleBytes, data }: Pcm): Uint8Array {
  const chunk = (name: string, body: Bytes | Uint8Array): Bytes =>
    new Bytes()
      .append(strToU8(name))
      .u32(body.length)
      .append(body)
      .append(new Uint8Array(body.length % 2));
  const blockBytes = channels * sampleBytes;
  const format = new Bytes()
    .u16(PLAIN_PCM)
    .u16(channels)
    .u32(rate)
    .u32(rate * blockBytes);
  format.u16(blockBytes).u16(8 * sampleBytes);
  const wave = new Bytes().append(strToU8('WAVE')).append(chunk('fmt ', format));
  return chunk('RIFF', wave.append(chunk('data', data))).toArray();
}

/** Gives `undefined` for anything but a WAV of plain samples. */
export function fromWav(wav: Uint8Array): Pcm | undefined {
  const view = new DataView(wav.buffer, wav.byteOffset, wav.length);
  let format: Omit<Pcm, 'data'> | undefined;
  for (let at = 12; at + 8 <= wav.length;) {
    const [name, size] = [strFromU8(wav.subarray(at, at + 4), true), view.getUint32(at + 4, true)];
    at += 8;
    if (name === 'data') return format && { ...format, data: wav.subarray(at, at + size) };
    if (name === 'fmt ' && view.getUint16(at, true) === PLAIN_PCM) {
      const [channels, rate] = [view.getUint16(at + 2, true), view.getUint32(at + 4, true)];
      format = { channels, rate, sampleBytes: view.getUint16(at + 14, true) / 8 };
    }
    at += size + (size % 2);
  }
  return undefined;
}
