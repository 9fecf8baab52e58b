import type { SoundCue, SoundSymbol } from '../../runtime/features/sound/symbols';
import { Bytes } from '../bytes';
import { fromDataUri } from '../data-uri';
import { CUE_SAMPLES_PER_MS, CueFlag, FULL_VOLUME, SOUND_RATES, SoundFormat, Tag } from '../format';
import { type Pcm, fromWav } from '../wav';
import { mp3Frames } from '../../runtime/features/sound/mp3';
import { type Definition, flagsOf, tag } from './records';

export interface Sound {
  readonly rate: 11025 | 22050 | 44100;
  /** One channel. */
  readonly samples: Int16Array;
}

/** A sound as a SWF holds it. */
interface Recording {
  /** Its format, rate, sample size and channels, packed. */
  readonly encoding: number;
  readonly isMp3: boolean;
  readonly rate: number;
  readonly samples: number;
  /** The samples of its lead-in. */
  readonly skipped: number;
  /** The data for a stretch of samples. An MP3 gives the whole frames that start within it. */
  slice(from: number, to: number): { samples: number; data: Bytes | Uint8Array };
}

export function defineSound(sound: Sound | SoundSymbol): Definition {
  const recording = recordingOf(sound);
  const { encoding, isMp3, samples, skipped } = recording;
  const body = new Bytes().u8(encoding).u32(samples);
  if (isMp3) body.u16(skipped);
  return { code: Tag.DefineSound, body: body.append(recording.slice(0, Infinity).data) };
}

/** How a frame or a button plays a sound. */
export function cueRecord({ sync, loops, from, to, envelope }: SoundCue): Bytes {
  const samples = (ms: number): number => Math.round(ms * CUE_SAMPLES_PER_MS);
  const wanted = { from: from !== undefined, to: to !== undefined, loops, envelope };
  const out = new Bytes().u8(
    flagsOf(CueFlag, { ...wanted, start: sync === 'start', stop: sync === 'stop' }),
  );
  if (from !== undefined) out.u32(samples(from));
  if (to !== undefined) out.u32(samples(to));
  if (loops) out.u16(Math.min(loops, 0xffff));
  if (envelope) out.u8(envelope.length);
  for (const [ms, ...volumes] of envelope ?? []) {
    out.u32(samples(ms));
    for (const volume of volumes) out.u16(Math.round(volume * FULL_VOLUME));
  }
  return out;
}

/** A timeline's streamed sounds, as the tags to write on each frame. */
export function streamTags(
  streams: readonly { sound: SoundSymbol; first: number; last: number }[],
  frameRate: number,
): Map<number, Bytes> {
  const tags = new Map<number, Bytes>();
  let encoding: number | undefined;
  for (const { sound, first, last } of streams) {
    const recording = recordingOf(sound);
    const perFrame = recording.rate / frameRate;
    if (encoding === undefined) {
      ({ encoding } = recording);
      const head = new Bytes()
        .u8(encoding & 0x0f)
        .u8(encoding)
        .u16(Math.round(perFrame));
      tags.set(1, tag(Tag.SoundStreamHead2, recording.isMp3 ? head.u16(recording.skipped) : head));
    } else if (encoding !== recording.encoding) {
      throw new RangeError(
        `Sound "${sound.name}" must be in the same format as its timeline's other streams`,
      );
    }
    const startOf = (frame: number): number => Math.round((frame - first) * perFrame);
    for (let frame = first; frame <= last && startOf(frame) < recording.samples; frame++) {
      const { samples, data } = recording.slice(startOf(frame), startOf(frame + 1));
      const skipped = frame === first ? recording.skipped : 0;
      const block = recording.isMp3 ? new Bytes().u16(samples).u16(skipped).append(data) : data;
      tags.set(frame, (tags.get(frame) ?? new Bytes()).append(tag(Tag.SoundStreamBlock, block)));
    }
  }
  return tags;
}

function recordingOf(sound: Sound | SoundSymbol): Recording {
  if ('samples' in sound) {
    const data = new Bytes();
    for (const sample of sound.samples) data.u16(sample);
    return plain(
      { rate: sound.rate, channels: 1, sampleBytes: 2, data: data.toArray() },
      'A sound',
    );
  }
  const owner = `Sound "${sound.name}"`;
  const { type, bytes } = fromDataUri(sound.source, owner);
  const pcm = type.includes('wav') ? fromWav(bytes) : undefined;
  if (pcm && pcm.sampleBytes <= 2 && pcm.channels <= 2) {
    const skipped =
      Math.round(((sound.leadIn ?? 0) * pcm.rate) / 1000) * pcm.channels * pcm.sampleBytes;
    return plain({ ...pcm, data: pcm.data.subarray(skipped) }, owner);
  }
  const frames = type === 'audio/mpeg' ? mp3Frames(bytes) : [];
  const [first] = frames;
  if (!first) throw new RangeError(`${owner} must be an MP3, or a WAV of 8 or 16 bits`);
  const samplesIn = (ms = 0): number => Math.round((ms * first.rate) / 1000);
  return {
    encoding: encodingOf(SoundFormat.mp3, { ...first, sampleBytes: 2 }, owner),
    isMp3: true,
    rate: first.rate,
    samples: samplesIn(sound.duration),
    skipped: samplesIn(sound.leadIn),
    slice(from, to) {
      const own = frames.slice(Math.ceil(from / first.samples), Math.ceil(to / first.samples));
      const data = own.reduce((all, frame) => all.append(frame.data), new Bytes());
      return { samples: own.length * first.samples, data };
    },
  };
}

function plain(pcm: Pcm, owner: string): Recording {
  const blockBytes = pcm.channels * pcm.sampleBytes;
  return {
    encoding: encodingOf(SoundFormat.pcm, pcm, owner),
    isMp3: false,
    skipped: 0,
    rate: pcm.rate,
    samples: Math.floor(pcm.data.length / blockBytes),
    slice: (from, to) => ({
      samples: to - from,
      data: pcm.data.subarray(from * blockBytes, to * blockBytes),
    }),
  };
}

function encodingOf(
  format: number,
  { rate, sampleBytes, channels }: Omit<Pcm, 'data'>,
  owner: string,
): number {
  const rateCode = SOUND_RATES.findIndex((known) => known === rate);
  if (rateCode < 0)
    throw new RangeError(
      `${owner} is at ${rate} Hz, and a SWF takes only ${SOUND_RATES.join(', ')}`,
    );
  return (format << 4) | (rateCode << 2) | ((sampleBytes - 1) << 1) | (channels - 1);
}
