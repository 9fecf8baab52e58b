import { NAMES } from './plan';

/** One use of a feature. */
interface Use {
  /** The values that `a` and `b` are picked from. */
  readonly a?: readonly number[];
  readonly b?: readonly number[];
  /** The body of a function of `clip`, `other`, `a` and `b`. It may return a list of values to trace. */
  readonly actionScript: string;
}

export const FIELD_NAME = 'field';
export const FIELD_VARIABLE = 'score';
export const LISTENER_METHODS = ['onKeyDown', 'onKeyUp', 'onMouseDown', 'onMouseUp', 'onMouseMove'];

/** What a movie can load: its innermost clip as a SWF, a picture, and a value for the field's variable. */
export const FILES = { movie: 'part.swf', picture: 'picture.png', variables: 'score.txt' };
const LOADED = JSON.stringify([FILES.movie, FILES.picture]);

/** Off the whole pixels and the edges of the art. */
const PLACES = [-7.8, 3.2, 11.2, 18.2, 27.8, 38.2, 52.8];
const SIZES = [8, 25, 60];
const DEPTHS = [0, 1, 2];
const SWITCH = [0, 1];

export const USES = {
  measure: {
    actionScript: 'return [clip._width, clip._height, other._width, other._height];',
  },
  getBounds: {
    actionScript: `var box = clip.getBounds(_root);
      return clip._width > 0 ? [box.xMin, box.yMin, box.xMax, box.yMax] : [];`,
  },
  setWidth: {
    a: SIZES,
    actionScript: 'if (clip._width > 1 && clip._height > 1) clip._width = a;',
  },
  setHeight: {
    a: SIZES,
    actionScript: 'if (clip._width > 1 && clip._height > 1) clip._height = a;',
  },
  hitPoint: {
    a: PLACES,
    b: PLACES,
    actionScript: 'return [clip.hitTest(a, b, false), clip.hitTest(a, b, true)];',
  },
  hitClip: {
    actionScript: 'if (other._x !== undefined) return [clip.hitTest(other)];',
  },
  localToGlobal: {
    a: PLACES,
    b: PLACES,
    actionScript:
      'var point = { x: a, y: b }; clip.localToGlobal(point); return [point.x, point.y];',
  },

  getColor: {
    actionScript: `var now = new Color(clip).getTransform();
      return [now.ra, now.ga, now.ba, now.aa, now.rb, now.gb, now.bb, now.ab];`,
  },
  setRGB: {
    a: [0, 0x336699, 0xffffff],
    actionScript: 'new Color(clip).setRGB(a); return [new Color(clip).getRGB()];',
  },
  setTransform: {
    a: [-100, 0, 33, 150],
    b: [-255, 40.7, 300],
    actionScript: 'new Color(clip).setTransform({ ra: a, aa: a, gb: b });',
  },

  readEffects: {
    actionScript: `var all = clip.filters, last = all[all.length - 1];
      return [clip.blendMode, clip.cacheAsBitmap, all.length, last.blurX, last.quality, last.color];`,
  },
  setFilters: {
    a: [0, 1, 2],
    b: [-1, 2.5, 300],
    actionScript: `var all = [new flash.filters.BlurFilter(b), new flash.filters.GlowFilter(255, 1, b)];
      clip.filters = all.slice(0, a);`,
  },
  setBlendMode: {
    a: [1, 3, 8, 14],
    actionScript: 'clip.blendMode = a;',
  },

  // Always a by b or c: Ruffle does not survive a ring of masks.
  setMask: {
    a: [0, 1, 1, 2, 2],
    actionScript: `var mask = clip[["none", "b", "c"][a]];
      clip.a.setMask(mask._currentframe === undefined ? null : mask);`,
  },

  readKeys: {
    actionScript: 'return [Key.isDown(65), Key.isDown(Key.LEFT), Key.getCode(), Key.getAscii()];',
  },
  listenToKeys: {
    a: [0, 1, 1],
    actionScript: 'if (a) Key.addListener(listener); else Key.removeListener(listener);',
  },

  readMouse: {
    actionScript: 'return [clip._xmouse, clip._ymouse];',
  },
  listenToMouse: {
    a: [0, 1, 1],
    actionScript: 'if (a) Mouse.addListener(listener); else Mouse.removeListener(listener);',
  },

  startDrag: {
    a: SWITCH,
    b: [0, 0, 30],
    actionScript: 'if (b) clip.startDrag(a == 1, 5, b, b, 5); else clip.startDrag(a == 1);',
  },
  stopDrag: {
    actionScript: 'clip.stopDrag(); return [eval(clip._droptarget)._name];',
  },

  // No two of these periods end together within a movie, where Ruffle's order would be by chance.
  setInterval: {
    a: SWITCH,
    b: [37, 97, 203],
    actionScript: `clearInterval(intervals[a]);
      intervals[a] = setInterval(heard, b + 16 * a, "interval " + a);`,
  },
  clearInterval: {
    a: SWITCH,
    actionScript: 'clearInterval(intervals[a]); return [getTimer()];',
  },

  createEmptyMovieClip: {
    a: [...NAMES.keys()],
    b: DEPTHS,
    actionScript: `clip.createEmptyMovieClip(${JSON.stringify(NAMES)}[a], b);`,
  },
  drawFill: {
    a: SIZES,
    b: SIZES,
    actionScript: `clip.beginFill(0); clip.moveTo(0.35, 0.35); clip.lineTo(a, 0.35);
      clip.lineTo(a, b); clip.endFill();`,
  },
  drawLine: {
    a: SIZES,
    b: [1, 4, 9],
    actionScript: 'clip.lineStyle(b, 0); clip.moveTo(2, 3); clip.lineTo(a, 20); clip.lineStyle();',
  },
  clear: { actionScript: 'clip.clear();' },

  createTextField: {
    a: SIZES,
    b: DEPTHS,
    actionScript: `clip.createTextField("${FIELD_NAME}", b, 4, 4, a, 20);`,
  },
  readText: {
    actionScript: `return [clip.${FIELD_NAME}.text, clip.${FIELD_VARIABLE}];`,
  },
  setText: {
    a: SIZES,
    actionScript: `clip.${FIELD_NAME}.text = "text" + a;`,
  },
  setVariable: {
    a: SIZES,
    actionScript: `clip.${FIELD_VARIABLE} = a;`,
  },

  // Never into `_root`, which watches the movie. Nor twice in a frame: Ruffle would load both.
  loadMovie: {
    a: [0, 0, 1],
    actionScript: `if (clip == _root || clip.isAsked) return;
      clip.isAsked = true;
      clip.loadMovie(${LOADED}[a]);`,
  },
  loadClip: {
    a: [0, 0, 1],
    actionScript: `if (clip == _root || clip.isAsked) return;
      clip.isAsked = true;
      var loader = new MovieClipLoader();
      loader.onLoadStart = function (into) { trace("starts " + into._name); };
      loader.onLoadComplete = function (into) { trace("has come " + into._name); };
      loader.onLoadInit = function (into) { trace("is ready " + into._name); };
      loader.loadClip(${LOADED}[a], clip);`,
  },
  loadVariables: {
    actionScript: `clip.loadVariables("${FILES.variables}"); return [clip.${FIELD_VARIABLE}];`,
  },
} as const satisfies Record<string, Use>;

export type UseName = keyof typeof USES;

export function useOf(name: UseName): Use {
  return USES[name];
}
