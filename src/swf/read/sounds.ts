import type { SoundCue, SoundSymbol } from '../../runtime/features/sound/symbols';
import { dataUri } from '../data-uri';
import { CUE_SAMPLES_PER_MS, CueFlag, FULL_VOLUME, SOUND_RATES, SoundFormat } from '../format';
import { toWav } from '../wav';
import { adpcmCapacity, decodeAdpcm } from './adpcm';
import { Cursor } from './cursor';
import type { SwfFile } from './file';
import type { Budget } from './limits';
import { compact, inSteps, rounded, unless } from './tidy';
import { joinBytes } from './inflate';

interface Encoding {
  readonly format: number;
  readonly rate: number;
  readonly sampleBytes: number;
  readonly channels: number;
}

/** A frame's share of a streamed sound. */
export interface StreamBlock {
  readonly frame: number;
  readonly body: Uint8Array;
}

/** A stretch of frames with sound all through. */
export interface Stream {
  readonly first: number;
  readonly last: number;
  readonly sound: SoundSymbol;
}

const OTHER_FORMATS: Readonly<Record<number, string>> = {
  4: 'Nellymoser',
  5: 'Nellymoser',
  6: 'Nellymoser',
  11: 'Speex',
};

export function readSound(body: Uint8Array, name: string, file: SwfFile): SoundSymbol | undefined {
  const input = new Cursor(body);
  const [encoding, samples] = [readEncoding(input), input.u32()];
  if (!isPlayable(encoding, `sound "${name}"`, file)) return undefined;
  const skipped = encoding.format === SoundFormat.mp3 ? input.s16() : 0;
  return soundOf(name, encoding, [{ samples, skipped, data: input.rest() }], file.budget);
}

/** A timeline's streamed sound, cut where it falls silent. */
export function readStreams(
  head: Uint8Array,
  blocks: readonly StreamBlock[],
  clipName: string,
  file: SwfFile,
): Stream[] {
  const input = new Cursor(head, 1);
  const [encoding, usualSamples] = [readEncoding(input), input.u16()];
  if (!isPlayable(encoding, `the sound of "${clipName}"`, file)) return [];
  const samplesPerFrame = encoding.rate / file.frameRate;

  const runs: { first: number; last: number; samples: number; pieces: Piece[] }[] = [];
  for (const { frame, body } of blocks) {
    const piece = pieceOf(body, encoding, usualSamples);
    let run = runs.at(-1);
    // An MP3 comes in lumps, so a frame may have no block although the sound goes on.
    const goesOn =
      run && (frame <= run.last + 1 || run.samples > (frame - run.first - 1) * samplesPerFrame);
    if (!run || !goesOn) runs.push((run = { first: frame, last: frame, samples: 0, pieces: [] }));
    run.last = frame;
    run.samples += piece.samples;
    run.pieces.push(piece);
  }
  return runs
    .filter(({ samples }) => samples > 0)
    .map(({ first, last, pieces }) => {
      const sound = soundOf(`${clipName} stream ${first}`, encoding, pieces, file.budget);
      return { first, last, sound };
    });
}

/** How a frame or a button plays a sound. */
export function readCue(input: Cursor): Omit<SoundCue, 'sound'> {
  const flags = input.u8();
  const time = (): number => inSteps(input.u32() / CUE_SAMPLES_PER_MS, CUE_SAMPLES_PER_MS);
  const volume = (): number => inSteps(Math.min(1, input.u16() / FULL_VOLUME), FULL_VOLUME);
  const point = (): [number, number, number] => [time(), volume(), volume()];
  const start = flags & CueFlag.start ? 'start' : undefined;
  return compact({
    sync: flags & CueFlag.stop ? 'stop' : start,
    from: flags & CueFlag.from ? time() : undefined,
    to: flags & CueFlag.to ? time() : undefined,
    loops: flags & CueFlag.loops ? unless(1, input.u16() || 1) : undefined,
    envelope: flags & CueFlag.envelope ? Array.from({ length: input.u8() }, point) : undefined,
  });
}

interface Piece {
  /** For each channel. */
  readonly samples: number;
  /** The samples that an MP3 has before its sound starts. They count only in the first piece. */
  readonly skipped?: number;
  readonly data: Uint8Array;
}

function readEncoding(input: Cursor): Encoding {
  const [format, rate] = [input.bits(4), SOUND_RATES[input.bits(2)] as number];
  return { format, rate, sampleBytes: input.bits(1) + 1, channels: input.bits(1) + 1 };
}

function isPlayable({ format }: Encoding, where: string, file: SwfFile): boolean {
  if (format <= SoundFormat.pcm) return true;
  const codec = OTHER_FORMATS[format] ?? 'an unknown';
  file.note('sound', where, `A sound in ${codec} format was left out.`);
  return false;
}

function pieceOf(body: Uint8Array, encoding: Encoding, usualSamples: number): Piece {
  const { format, channels, sampleBytes } = encoding;
  if (format === SoundFormat.adpcm) return { samples: usualSamples, data: body };
  if (format !== SoundFormat.mp3)
    return { samples: body.length / channels / sampleBytes, data: body };
  const input = new Cursor(body);
  const [samples, skipped] = body.length < 4 ? [0, 0] : [input.u16(), input.s16()];
  return { samples, skipped, data: body.subarray(4) };
}

function soundOf(
  name: string,
  encoding: Encoding,
  pieces: readonly Piece[],
  budget: Budget,
): SoundSymbol {
  const { format, rate, channels } = encoding;
  const inMs = (samples: number): number => rounded((1000 * samples) / rate, 2);
  const sound = (type: string, bytes: Uint8Array, samples: number): SoundSymbol => ({
    name,
    source: dataUri(type, bytes),
    duration: inMs(samples),
  });
  if (format === SoundFormat.mp3) {
    const total = pieces.reduce((sum, piece) => sum + piece.samples, 0);
    const leadIn = unless(0, inMs(Math.max(0, pieces[0]?.skipped ?? 0)));
    const bytes = joinBytes(pieces.map((piece) => piece.data));
    return compact({ ...sound('audio/mpeg', bytes, total), leadIn });
  }
  const isAdpcm = format === SoundFormat.adpcm;
  const sampleBytes = isAdpcm ? 2 : encoding.sampleBytes;
  const blockBytes = channels * sampleBytes;
  const plain = pieces.map(({ samples, data }) => {
    if (isAdpcm) budget.spend('samples', adpcmCapacity(data));
    const bytes = isAdpcm ? bytesOf(decodeAdpcm(data, channels)) : data;
    return bytes.subarray(0, Math.floor(Math.min(samples, bytes.length / blockBytes)) * blockBytes);
  });
  const data = joinBytes(plain);
  return sound('audio/wav', toWav({ rate, channels, sampleBytes, data }), data.length / blockBytes);
}

function bytesOf(samples: Int16Array): Uint8Array {
  return new Uint8Array(samples.buffer, 0, samples.byteLength);
}
