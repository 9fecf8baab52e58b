import { type Sound, synthesize } from './synth';

/** The game's two sounds. They ship as notes, and are synthesized where they are needed. */
export const SOUNDS = {
  /** A run up a pentatonic scale, and a chord. */
  winsound: (): Sound =>
    synthesize(
      [
        ...[7, 9, 12, 14, 16].map((pitch, index) => ({ at: index * 0.08, length: 0.3, pitch })),
        ...[12, 19, 24].map((pitch, index) => ({ at: 0.46 + index * 0.02, length: 0.8, pitch })),
      ],
      [1, 0.45, 0.2, 0.15],
    ),

  /** Three steps down, and a droop. */
  losesound: (): Sound =>
    synthesize(
      [
        ...[4, 2, 0].map((pitch, index) => ({ at: index * 0.17, length: 0.22, pitch })),
        { at: 0.51, length: 0.65, pitch: -3, bend: -3 },
      ],
      [1, 0.6, 0.55, 0.25, 0.2],
    ),
};
