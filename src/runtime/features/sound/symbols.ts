export interface SoundSymbol {
  readonly name: string;
  /** The address of any file that browsers decode. */
  readonly source: string;
  /** In milliseconds. The movie keeps time by this, so it plays the same when it is not heard. */
  readonly duration: number;
  /** Milliseconds to skip at the file's start, such as the silence that an MP3 encoder adds. */
  readonly leadIn?: number;
}

/** A sound on a keyframe or a button. Times are in milliseconds. */
export interface SoundCue {
  readonly sound: SoundSymbol;
  /**
   * As in Flash's Sync menu. Left out it is Event, and plays each time. `start` does not double a
   * sound that is playing. `stream` keeps in step with the playhead, until the layer's next keyframe.
   */
  readonly sync?: 'start' | 'stop' | 'stream';
  /** How many times it plays. */
  readonly loops?: number;
  readonly from?: number;
  readonly to?: number;
  /** Levels from 0 to 1, at times from its start. */
  readonly envelope?: readonly (readonly [time: number, left: number, right: number])[];
}

export function isStream({ sync }: SoundCue): boolean {
  return sync === 'stream';
}

/** How long one loop takes. */
export function lapOf({ sound, from = 0, to = sound.duration }: SoundCue): number {
  return Math.max(0, to - from);
}

/** How long all its loops take. */
export function lengthOf(cue: SoundCue): number {
  return lapOf(cue) * (cue.loops ?? 1);
}

declare module '../../symbols/symbol' {
  interface Keyframe {
    readonly sound?: SoundCue;
  }
  interface ButtonSymbol {
    readonly sounds?: Readonly<
      Partial<Record<'rollOver' | 'rollOut' | 'press' | 'release', SoundCue>>
    >;
  }
  interface Stage {
    /** The sounds that `attachSound` and `startSound` find by name. */
    readonly sounds?: readonly SoundSymbol[];
  }
}
