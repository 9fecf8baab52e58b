/** What the capstone says. `Backticks` mark code. */
import { FIREFLY, MAIN, STEP_FILES, STONE } from './edits';

export const INTRODUCTION = [
  'Fireflies is a small Flash game. The beetle walks a dark beach by lantern light, and the lantern burns oil. Each firefly that it catches gives some back, and each of the nine stones that it walks into spills some. Click Start on either stage below, and walk with the arrow keys.',
  'Its port was made by `nine-stones import`. Then three faults were put into it, each of a kind that a lesson has shown you. Find them, mend them, and add a feature. Allow an hour. Your work is saved as you type.',
];

export const TOOLS = {
  Verify:
    'Plays one fixed game in Ruffle and in your port, and stops at the first frame in which their pictures or traces differ.',
  Explore: 'Lets `verify` play a new game of its own choosing. It earns no tick.',
  Inspect: 'Looks inside your port: its clips and their depths, and its variables.',
  frame:
    'Verify counts the frames that have been played. A timeline has numbers of its own: all the play is on frame 2 of the main one.',
  clip: 'In a script, the clip whose timeline holds it. `_root` is the main timeline.',
  helpers:
    '`toNumber`, `add`, `fn` and the other imported names do as Flash does, and Look-up explains each. `Math` and `Key` are Flash’s own. No fault lies in them.',
};

export interface Step {
  readonly title: string;
  readonly task: readonly string[];
  /** Each gives away more than the last. */
  readonly hints: readonly string[];
  /** The id of the lesson that teaches it. */
  readonly lesson?: string;
  readonly explanation: string;
}

export const STEPS: readonly Step[] = [
  {
    title: 'The lantern',
    task: [
      'Play a little, and watch both sides. Then press Verify, under the editor. It names a frame, marks where the pictures differ, and lists the scripts that had just run. It stops at the first sign, which may be one pixel wide: play on to see it grow. Each script in the list opens beside its original. Mend the fault, and verify again.',
    ],
    hints: [
      'The mark is at the end of the oil gauge. In Flash the gauge shrinks on every frame. Which of the functions that had just run sets its width, and from which variable?',
      'In the report, press “Inspect this frame”. Choose `beetle` in the Display tree, and open Watch. How many variables named `oil` are there?',
      `In \`${MAIN}\`, the beetle’s \`onEnterFrame\` burns the oil. In the ActionScript that is a bare name. Whose variable is a bare name, and who is \`this\`?`,
    ],
    lesson: 'scope',
    explanation:
      'A bare name belongs to the timeline that holds the script. The port gave the beetle an `oil` of its own, and the real one never ran down.',
  },
  {
    title: 'The score',
    task: [
      'With the lantern mended, Verify gets as far as the first catch. This fault is the harder kind: the port’s line says just what the ActionScript’s does.',
    ],
    hints: [
      'The mark is on the score field, which shows the variable `score` of the main timeline. The firefly did fly off, so its script ran.',
      'Press “Inspect this frame”, open Watch, and read the names of the variables of `_root` letter by letter.',
      `The game is a SWF 6, in which \`Score\` and \`score\` are one name. Look at \`${FIREFLY}\`: one line reads the variable, and writes it too.`,
    ],
    lesson: 'silence',
    explanation:
      'Flash 6 ignores letter case, and forgave the original its slip. In TypeScript `Score` is a second variable, which no field shows.',
  },
  {
    title: 'The stones',
    task: [
      'Now Verify gets as far as the first stone. What goes wrong is far from its cause. For this step the port must agree to the end of the game, and into the next.',
    ],
    hints: [
      'A firefly is gone, and no script removes one. What else takes a clip off the stage?',
      'Press “Inspect this frame”, and read the depths in the Display tree. Which clip is missing, and what is in its place?',
      `A depth holds one clip, and the fireflies have 1, 2 and 3. See where \`${STONE}\` attaches \`ouch\`.`,
    ],
    lesson: 'depths',
    explanation:
      'Attaching a clip at a depth that is taken removes the clip that was there. Any one free depth above the fireflies will do.',
  },
  {
    title: 'A feature: hurry',
    task: [
      'The port is yours now, so give it something that the original lacks. In each frame in which Space is held and the beetle walks (`dx` or `dy` is not 0), it goes 8 pixels in place of 4, and the lantern burns 2 drops of oil in place of 1. While it stands still, Space costs nothing.',
      'Write it as you like. The last stretch of Verify’s game presses Space, and holds your port to a second SWF that has the feature. To play that one, press “SWF with the feature” above the stages.',
    ],
    hints: [
      `All of it can go in the beetle’s \`onEnterFrame\`, in \`${MAIN}\`. \`Key.isDown(Key.SPACE)\` says whether Space is held.`,
      'Leave `dx` and `dy` as they are: the beetle leans by `dx`, and as far when it hurries as when it walks.',
      'Work out one number, 1 or 2, straight after `dx` and `dy`. Both steps and the oil are multiplied by it.',
    ],
    explanation: 'This is one way. Any code that behaves the same passes.',
  },
];

/** What a step's solution takes the place of. Steps count from 0. */
export function replacedBy(step: number): string {
  const file = STEP_FILES[step] ?? '';
  const later = STEP_FILES.indexOf(file, step + 1);
  const shared = later < 0 ? '' : `, and with it any work on step ${later + 1}`;
  return `The solution replaces all of ${file}${shared}. Your other files stay as they are.`;
}

export const ABOUT_TICKS =
  'A step gets its tick when the port agrees with Flash to the end of that step’s stretch of the game, so they are done in order. If a later difference makes no sense, look again at an earlier mend.';

export const LAST_STEP = [
  'You have done all that a migration takes: import, verify, inspect, mend, and then change what you like. Now do it to a movie of your own.',
  'Drop any SWF on Migrate. It plays the port beside the original, with this same inspector, and gives you the project to take home. On your own computer, `nine-stones verify MOVIE.swf FOLDER` then makes the report that you have been reading.',
  'A client will then want changes: no intro, new art, another language, a place in their page, and play on a phone. The guide “Taking over a port” makes each of those to this same game.',
];
