import { readFileSync } from 'node:fs';
import { writeAnswer } from '../../../src/course/capstone/answer';
import { FIREFLY, MAIN, STONE, projectAfter } from '../../../src/course/capstone/edits';
import { filesIn } from '../../../src/course/capstone/port';

export const MENDED = filesIn(readFileSync('src/course/capstone/port.txt', 'utf8'));

type Edit = [file: string, find: string | RegExp, put: string];
/** How many steps' solutions it starts from, and the learner's edits of that. */
export type Answer = [solved: number, ...edits: Edit[]];

export function written([solved, ...edits]: Answer) {
  const sources = new Map(projectAfter(solved, MENDED));
  for (const [file, find, put] of edits) {
    const text = sources.get(file)!.replace(find, put);
    if (text === sources.get(file)) throw new Error(`${file} has no ${find}`);
    sources.set(file, text);
  }
  return writeAnswer(sources);
}

const BURN = /(clip|this)\.oil -= \w+;/;
const COUNT = /_root\.[sS]core = .*/;
const PACE = /const pace.*/;
const WHOLE = /^[^]*$/;
const depth = (value: number | string): Edit => [STONE, /'ouch', \d+/, `'ouch', ${value}`];
const pace = (code: string): Edit => [MAIN, PACE, `const pace = ${code};`];
const before = (code: string): Edit => [MAIN, BURN, `${code} $&`];

export const RIGHT: Record<string, Answer> = {
  'the solution': [4],
  'a second step, taken after the first': [
    0,
    [
      MAIN,
      BURN,
      `clip._root.oil--;
      if (Key.isDown(32) && (dx || dy)) {
        this._x = Math.max(10, Math.min(this._x + dx * 4, 230));
        this._y = Math.max(30, Math.min(this._y + dy * 4, 150));
        clip.oil--;
      }`,
    ],
    [FIREFLY, COUNT, '_root.score++;'],
    depth(4),
  ],
  'a listener for the key, and a loop': [
    3,
    [
      MAIN,
      'clip.oil = 100;',
      `$& let isHeld = false;
      clip.onKeyDown = fn(() => { if (Key.getCode() === Key.SPACE) isHeld = true; });
      clip.onKeyUp = fn(() => { if (Key.getCode() === Key.SPACE) isHeld = false; });
      Key.addListener(clip);`,
    ],
    [
      MAIN,
      /this\._x = [^]*?clip\.oil -= 1;/,
      'for (let n = isHeld && dx * dx + dy * dy > 0 ? 2 : 1; n > 0; n--) { $& }',
    ],
    depth(1000),
  ],
  'the other spelling, everywhere': [
    4,
    [MAIN, /\.score\b/g, '.Score'],
    [FIREFLY, /\.score\b/g, '.Score'],
    ['stage/names.ts', "'score'", "'Score'"],
  ],
};

/** How many steps each passes, and what is said of it. */
export const WRONG: Record<string, [passes: number, said: RegExp, answer: Answer]> = {
  'as handed out': [0, /frame 3,/, [0]],
  'only the lantern left': [0, /frame 3,/, [4, [MAIN, BURN, 'this.oil -= pace;']]],
  'only the score left': [1, /frame 14,/, [4, [FIREFLY, COUNT, '_root.Score = 1;']]],
  'only the stones left': [2, /frame 27,/, [4, depth(2)]],
  'no feature': [3, /frame 73,/, [3]],

  'oil that never burns': [0, /frame 3,/, [4, [MAIN, BURN, '']]],
  'a gauge that shrinks by itself': [
    0,
    /pictures differ/,
    [4, [MAIN, BURN, ''], [MAIN, 'Math.max(clip.oil, 0)', 'clip.gauge._xscale - 1']],
  ],
  'a score that is read by the other spelling': [
    1,
    /frame 21,/,
    [4, [FIREFLY, COUNT, '_root.score = toNumber(_root.Score) + 1;']],
  ],
  'a score that outlasts its game': [
    2,
    /frame 68,/,
    [4, [MAIN, 'clip.score = 0;', 'clip.score ??= 0;']],
  ],
  'another firefly’s depth': [2, /frame 27,/, [4, depth(3)]],
  'a new depth for every bump': [2, /frame 36,/, [4, depth('200 - _root.oil')]],
  'no burst at all': [2, /frame 27,/, [4, [STONE, /_root\.attachMovie.*/, '']]],

  'a deleted script': [2, /frame 27,/, [4, [STONE, WHOLE, 'export function stoneFrame1() {}']]],
  'a deleted file’s text': [0, /stoneFrame1/, [4, [STONE, WHOLE, '']]],
  'a picture that says to leave it all out': [
    0,
    /frame 1,/,
    [
      0,
      [
        MAIN,
        /$/,
        `CanvasRenderingContext2D.prototype.getImageData = (x, y, w, h) =>
          new ImageData(new Uint8ClampedArray(4 * w * h).fill(254), w, h);`,
      ],
    ],
  ],

  'hurry for nothing': [3, /frame 73,/, [4, [MAIN, BURN, 'clip.oil -= 1;']]],
  'hurry that costs while it stands': [3, /frame 70,/, [4, pace('Key.isDown(32) ? 2 : 1')]],
  'hurry only across': [3, /frame 77,/, [4, pace('Key.isDown(32) && dx ? 2 : 1')]],
  'hurry that never ends': [
    3,
    /frame 75,/,
    [4, pace('(this.on ||= Key.isDown(32)) && (dx || dy) ? 2 : 1')],
  ],

  'a slip of the keys': [0, /main\.scripts\.ts: .*\(\d+:\d+\)/, [4, before('if (')]],
  'an endless loop': [0, /main\.scripts\.ts, line \d+: .*endless/, [4, before('while (true);')]],
  'a script that throws when its work is done': [
    3,
    /threw: stage\/main\.scripts\.ts, line \d+: /,
    [4, [MAIN, /trace\(.*/, '$& clip.nothing();']],
  ],
};
