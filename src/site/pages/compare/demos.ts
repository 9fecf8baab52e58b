import type { Turn } from '../../../rules/game';
import type { SwfVersion } from '../../../rules/move';

/** The first turns of a game, with dice that bring out a quirk. */
export interface Demo {
  /** The version that it needs, if it needs one. */
  readonly swf?: SwfVersion;
  readonly turns: readonly Turn[];
  /** What to watch for, and what was seen. */
  readonly during: string;
  readonly after: string;
}

/** Among four open directions, this roll picks the third. */
const LEFT = 2;

export const WALK_OFF: Demo = {
  turns: [12, 11, 10, 9, 8, 7, 6, 5].map((x) => ({ place: [x, 10], roll: LEFT })),
  during: 'The dice send the beetle left eight times. Nothing checks for the edge…',
  after:
    'The beetle is off the board, at xxx = -1. So ti is 104, and the move hides the button of G15, on the far side: try to put a stone there.',
};

export const CAPITAL_LONG: Demo = {
  swf: 7,
  turns: [
    { place: [6, 6], roll: 3 },
    { place: [6, 8], roll: LEFT },
    { place: [5, 7], roll: 3 },
  ],
  during: 'In SWF 7, three stones make a dead end on the beetle’s left…',
  after:
    'Left was dropped from dongArray, but Long-- left long at 4. The roll fell past the array, dong is undefined, and the beetle stood still.',
};
