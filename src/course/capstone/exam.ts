/** The one play by which every port is judged. Each step of the capstone has a stretch of it. */
import type { Input } from '../../workshop/lockstep/lockstep';
import type { Play } from '../../workshop/plays/input-file';

const [LEFT, RIGHT, UP, DOWN, SPACE] = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', ' '];

const wait = (frames: number): Input[] => Array<Input>(frames).fill('tick');
const holding = (keys: string[], ...during: Input[][]): Input[] => [
  ...keys.map((keyDown) => ({ keyDown })),
  ...during.flat(),
  ...keys.map((keyUp) => ({ keyUp })),
];
const walk = (frames: number, ...keys: string[]): Input[] => holding(keys, wait(frames));

const STRETCHES: readonly Input[][][] = [
  // The beetle walks and stands, and touches nothing.
  [wait(1), walk(0, 'Enter'), wait(1), walk(2, RIGHT, UP), wait(3), walk(5, DOWN)],
  // It catches two fireflies.
  [walk(1, DOWN), walk(5, LEFT, UP), walk(2, UP), wait(2), walk(2, LEFT), walk(1, DOWN)],
  // It walks into stones, catches a third firefly, runs out of oil, and starts again.
  [
    ...[walk(1, DOWN), walk(9, LEFT), walk(6, RIGHT, DOWN), walk(9, DOWN)],
    ...[walk(2, LEFT, DOWN), walk(12, LEFT), wait(2), [{ click: [120, 135] } as const], wait(2)],
  ],
  // It stands with Space held, hurries each way, and walks in between.
  [
    holding([SPACE], wait(3), walk(2, LEFT)),
    walk(2, RIGHT),
    holding([SPACE], walk(2, UP), walk(2, RIGHT, DOWN), wait(2)),
    holding([LEFT], wait(1), walk(1, SPACE), wait(2)),
    wait(1),
  ],
];

export const EXAM: Play = { seed: 0, inputs: STRETCHES.flat(2) };

/** How many inputs have been given by the end of each stretch. */
const ENDS = STRETCHES.map((_, step) => STRETCHES.slice(0, step + 1).flat(2).length);

/** The part that the original SWF plays. The rest needs the one with the feature. */
export const WITHOUT_FEATURE: Play = { ...EXAM, inputs: EXAM.inputs.slice(0, ENDS.at(-2)) };

/** How many stretches were over before the last of these inputs. */
export function stretchesBefore({ inputs }: Play): number {
  return ENDS.filter((end) => end < inputs.length).length;
}
