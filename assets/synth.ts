const RATE = 22050;

/** Mono, 16 bits a sample. */
export interface Sound {
  readonly rate: typeof RATE;
  readonly samples: Int16Array;
}

export interface Note {
  /** Seconds. */
  readonly at: number;
  readonly length: number;
  /** Semitones above middle C. */
  readonly pitch: number;
  /** Semitones that it slides by the end. */
  readonly bend?: number;
}

/** The strength of each harmonic, from the first. */
export type Timbre = readonly number[];

/** Plucks each note. Higher harmonics die sooner, as a string's do. */
export function synthesize(notes: readonly Note[], timbre: Timbre): Sound {
  const seconds = Math.max(...notes.map((note) => note.at + note.length));
  const mix = new Float32Array(Math.ceil(seconds * RATE) + 1);
  for (const { at, length, pitch, bend = 0 } of notes) {
    const [start, count] = [Math.round(at * RATE), Math.floor(length * RATE)];
    let phase = 0;
    for (let index = 0; index < count; index++) {
      const progress = index / count;
      phase += (2 * Math.PI * 261.63 * 2 ** ((pitch + bend * progress ** 2) / 12)) / RATE;
      let level = Math.min(1, index / (0.004 * RATE)) * (1 - progress);
      let sample = 0;
      for (const [overtone, strength] of timbre.entries()) {
        level *= 1 - progress * 0.8;
        sample += strength * level * Math.sin((overtone + 1) * phase);
      }
      mix[start + index] = (mix[start + index] ?? 0) + sample;
    }
  }
  const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { rate: RATE, samples: Int16Array.from(mix, (sample) => (sample / peak) * 16000) };
}

/** The sound as a WAV file in a data URI. */
export function wavDataUri({ rate, samples }: Sound): string {
  const bytes = (value: number, count: number): string =>
    String.fromCharCode(...Array.from({ length: count }, (_, i) => (value >> (8 * i)) & 0xff));
  const chunk = (name: string, body: string): string => name + bytes(body.length, 4) + body;
  const [pcm, channels, bytesPerSample] = [1, 1, 2];
  const format = [
    bytes(pcm, 2),
    bytes(channels, 2),
    bytes(rate, 4),
    bytes(rate * bytesPerSample, 4),
    bytes(bytesPerSample, 2),
    bytes(8 * bytesPerSample, 2),
  ].join('');
  const data = Array.from(samples, (s) => String.fromCharCode(s & 0xff, (s >> 8) & 0xff)).join('');
  const file = chunk('RIFF', `WAVE${chunk('fmt ', format)}${chunk('data', data)}`);
  return `data:audio/wav;base64,${btoa(file)}`;
}
