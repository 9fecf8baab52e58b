import { type Sound, synthesize } from './synth';

/** The sounds of Fireflies, by the names that its scripts attach. */
export const FIREFLIES_SOUNDS = {
  /** Two high notes, a fifth apart. */
  chime: (): Sound =>
    synthesize(
      [
        { at: 0, length: 0.12, pitch: 19 },
        { at: 0.06, length: 0.24, pitch: 26 },
      ],
      [1, 0.2, 0.1],
    ),

  /** One low note that sags. */
  thud: (): Sound =>
    synthesize([{ at: 0, length: 0.18, pitch: -10, bend: -7 }], [1, 0.7, 0.5, 0.3]),
};
