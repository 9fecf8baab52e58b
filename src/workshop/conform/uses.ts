import {
  Color,
  createTextField,
  dropTargetOf,
  keys,
  mouse,
  penOf,
  setMask,
  startDrag,
  stopDrag,
  textField,
  timers,
} from '../../runtime/features';
import type { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import { NAMES } from './plan';

/** What a script has in hand. In ActionScript these are the variables of the same names. */
export interface Given {
  readonly clip: Clip;
  readonly other: Instance | undefined;
  readonly a: number;
  readonly b: number;
  /** Traces that something was heard, and calls `_root.onHeard`. */
  readonly heard: (what: string) => void;
  /** One for the whole movie. Its methods call `heard`. */
  readonly listener: object;
  readonly intervals: number[];
}

/** One use of a feature, written for each player. What it returns is traced. */
interface Use {
  /** The values that `a` and `b` are picked from. */
  readonly a?: readonly number[];
  readonly b?: readonly number[];
  readonly actionScript: string;
  /** It returns a list of values, if it has any to trace. */
  run(given: Given): unknown;
}

export const FIELD_NAME = 'field';
export const FIELD_VARIABLE = 'score';
export const LISTENER_METHODS = ['onKeyDown', 'onKeyUp', 'onMouseDown', 'onMouseUp', 'onMouseMove'];

/** Off the whole pixels and the edges of the art. */
const PLACES = [-7.8, 3.2, 11.2, 18.2, 27.8, 38.2, 52.8];
const SIZES = [8, 25, 60];
const DEPTHS = [0, 1, 2];
const SWITCH = [0, 1];

export const USES = {
  measure: {
    actionScript: 'return [clip._width, clip._height, other._width, other._height];',
    run: ({ clip, other }) => [clip._width, clip._height, ...sizeOf(other)],
  },
  getBounds: {
    actionScript: `var box = clip.getBounds(_root);
      return clip._width > 0 ? [box.xMin, box.yMin, box.xMax, box.yMax] : [];`,
    run({ clip }) {
      const { left, top, right, bottom } = clip.getBounds(clip._root);
      return clip._width > 0 ? [left, top, right, bottom] : [];
    },
  },
  setWidth: {
    a: SIZES,
    actionScript: 'if (clip._width > 1 && clip._height > 1) clip._width = a;',
    run: ({ clip, a }) => void (hasRoom(clip) && (clip._width = a)),
  },
  setHeight: {
    a: SIZES,
    actionScript: 'if (clip._width > 1 && clip._height > 1) clip._height = a;',
    run: ({ clip, a }) => void (hasRoom(clip) && (clip._height = a)),
  },
  hitPoint: {
    a: PLACES,
    b: PLACES,
    actionScript: 'return [clip.hitTest(a, b, false), clip.hitTest(a, b, true)];',
    run: ({ clip, a, b }) => [clip.hitTest(a, b, false), clip.hitTest(a, b, true)],
  },
  hitClip: {
    actionScript: 'if (other._x !== undefined) return [clip.hitTest(other)];',
    run: ({ clip, other }) => (other ? [clip.hitTest(other)] : []),
  },
  localToGlobal: {
    a: PLACES,
    b: PLACES,
    actionScript:
      'var point = { x: a, y: b }; clip.localToGlobal(point); return [point.x, point.y];',
    run: ({ clip, a, b }) => clip.localToGlobal([a, b]),
  },

  getColor: {
    actionScript: `var now = new Color(clip).getTransform();
      return [now.ra, now.ga, now.ba, now.aa, now.rb, now.gb, now.bb, now.ab];`,
    run: ({ clip }) => Object.values(new Color(clip).getTransform()),
  },
  setRGB: {
    a: [0, 0x336699, 0xffffff],
    actionScript: 'new Color(clip).setRGB(a); return [new Color(clip).getRGB()];',
    run({ clip, a }) {
      new Color(clip).setRGB(a);
      return [new Color(clip).getRGB()];
    },
  },
  setTransform: {
    a: [-100, 0, 33, 150],
    b: [-255, 40.7, 300],
    actionScript: 'new Color(clip).setTransform({ ra: a, aa: a, gb: b });',
    run: ({ clip, a, b }) => new Color(clip).setTransform({ ra: a, aa: a, gb: b }),
  },

  // Always a by b or c: Ruffle does not survive a ring of masks.
  setMask: {
    a: [0, 1, 1, 2, 2],
    actionScript: `var mask = clip[["none", "b", "c"][a]];
      clip.a.setMask(mask._currentframe === undefined ? null : mask);`,
    run({ clip, a }) {
      const masked = clip.clip('a');
      if (masked) setMask(masked, clip.clip(['none', 'b', 'c'][a] ?? ''));
    },
  },

  readKeys: {
    actionScript: 'return [Key.isDown(65), Key.isDown(Key.LEFT), Key.getCode(), Key.getAscii()];',
    run({ clip }) {
      const key = clip.movie.use(keys);
      return [key.isDown(65), key.isDown(key.LEFT), key.getCode(), key.getAscii()];
    },
  },
  listenToKeys: {
    a: [0, 1, 1],
    actionScript: 'if (a) Key.addListener(listener); else Key.removeListener(listener);',
    run: ({ clip, a, listener }) =>
      void clip.movie.use(keys)[a ? 'addListener' : 'removeListener'](listener),
  },

  readMouse: {
    actionScript: 'return [clip._xmouse, clip._ymouse];',
    run: ({ clip }) => [clip._xmouse, clip._ymouse],
  },
  listenToMouse: {
    a: [0, 1, 1],
    actionScript: 'if (a) Mouse.addListener(listener); else Mouse.removeListener(listener);',
    run: ({ clip, a, listener }) =>
      void clip.movie.use(mouse)[a ? 'addListener' : 'removeListener'](listener),
  },

  startDrag: {
    a: SWITCH,
    b: [0, 0, 30],
    actionScript: 'if (b) clip.startDrag(a == 1, 5, b, b, 5); else clip.startDrag(a == 1);',
    run: ({ clip, a, b }) =>
      startDrag(clip, a === 1, b ? { left: 5, top: b, right: b, bottom: 5 } : undefined),
  },
  stopDrag: {
    actionScript: 'clip.stopDrag(); return [eval(clip._droptarget)._name];',
    run({ clip }) {
      stopDrag(clip.movie);
      return [dropTargetOf(clip)?._name];
    },
  },

  // No two of these periods end together within a movie, where Ruffle's order would be by chance.
  setInterval: {
    a: SWITCH,
    b: [37, 97, 203],
    actionScript: `clearInterval(intervals[a]);
      intervals[a] = setInterval(heard, b + 16 * a, "interval " + a);`,
    run({ clip, a, b, heard, intervals }) {
      const clock = clip.movie.use(timers);
      clock.clearInterval(intervals[a] ?? 0);
      intervals[a] = clock.setInterval(heard, b + 16 * a, `interval ${a}`);
    },
  },
  clearInterval: {
    a: SWITCH,
    actionScript: 'clearInterval(intervals[a]); return [getTimer()];',
    run({ clip, a, intervals }) {
      const clock = clip.movie.use(timers);
      clock.clearInterval(intervals[a] ?? 0);
      return [clock.getTimer()];
    },
  },

  createEmptyMovieClip: {
    a: [...NAMES.keys()],
    b: DEPTHS,
    actionScript: `clip.createEmptyMovieClip(${JSON.stringify(NAMES)}[a], b);`,
    run: ({ clip, a, b }) => void clip.createEmptyMovieClip(NAMES[a] ?? '', b),
  },
  drawFill: {
    a: SIZES,
    b: SIZES,
    actionScript: `clip.beginFill(0); clip.moveTo(0.35, 0.35); clip.lineTo(a, 0.35);
      clip.lineTo(a, b); clip.endFill();`,
    run: ({ clip, a, b }) =>
      void penOf(clip)
        .beginFill('#000000')
        .moveTo(0.35, 0.35)
        .lineTo(a, 0.35)
        .lineTo(a, b)
        .endFill(),
  },
  drawLine: {
    a: SIZES,
    b: [1, 4, 9],
    actionScript: 'clip.lineStyle(b, 0); clip.moveTo(2, 3); clip.lineTo(a, 20); clip.lineStyle();',
    run: ({ clip, a, b }) =>
      void penOf(clip)
        .lineStyle({ color: '#000000', width: b })
        .moveTo(2, 3)
        .lineTo(a, 20)
        .lineStyle(),
  },
  clear: { actionScript: 'clip.clear();', run: ({ clip }) => clip.clear() },

  createTextField: {
    a: SIZES,
    b: DEPTHS,
    actionScript: `clip.createTextField("${FIELD_NAME}", b, 4, 4, a, 20);`,
    run: ({ clip, a, b }) => void createTextField(clip, FIELD_NAME, b, 4, 4, a, 20),
  },
  readText: {
    actionScript: `return [clip.${FIELD_NAME}.text, clip.${FIELD_VARIABLE}];`,
    run: ({ clip }) => [textField(clip, FIELD_NAME)?.text, clip.vars[FIELD_VARIABLE]],
  },
  setText: {
    a: SIZES,
    actionScript: `clip.${FIELD_NAME}.text = "text" + a;`,
    run({ clip, a }) {
      const field = textField(clip, FIELD_NAME);
      if (field) field.text = `text${a}`;
    },
  },
  setVariable: {
    a: SIZES,
    actionScript: `clip.${FIELD_VARIABLE} = a;`,
    run: ({ clip, a }) => clip.set({ [FIELD_VARIABLE]: a }),
  },
} as const satisfies Record<string, Use>;

export type UseName = keyof typeof USES;

export function useOf(name: UseName): Use {
  return USES[name];
}

function hasRoom(clip: Clip): boolean {
  return clip._width > 1 && clip._height > 1;
}

function sizeOf(instance: Instance | undefined): unknown[] {
  return [instance?._width, instance?._height];
}
