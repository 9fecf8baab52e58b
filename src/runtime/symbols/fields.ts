import { BUTTON_EVENTS, BUTTON_FRAMES, CLIP_EVENTS } from './symbol';

const list = (names: string): readonly string[] => names.split(' ');

/** The fields of each kind of data. TypeScript checks them too, but not every movie is typed. */
const FIELDS = {
  stage: list(
    'width height frameRate background origin root exports swfVersion scriptLimits download scripts features sounds fonts bitmaps scenes binaries fileSize savesAs',
  ),
  clip: list('kind name frames layers scale9Grid'),
  button: [...list('kind name place trackAsMenu on sounds scale9Grid'), ...BUTTON_FRAMES],
  graphic: list('kind name art bounds'),
  layer: list('name keyframes masks depth clipDepth'),
  keyframe: list('frame draw place tween label script initScripts order sound'),
  placement: list(
    'symbol name x y scaleX scaleY rotation alpha skew tint morph visible effects on onClipEvent isNew frames poses',
  ),
  on: [...BUTTON_EVENTS, 'keyPress'],
  onClipEvent: CLIP_EVENTS,
  shape: list('kind path fill stroke nonZero'),
  stroke: list('color width fill cap join miterLimit unscaled'),
  text: list('kind text x y size color align bold'),
};

/** The fields that do nothing without a feature. */
const FEATURES = {
  masks: /^(masks|clipDepth)$/,
  bitmaps: /^bitmap$/,
  effects: /^effects$/,
  nineSlice: /^scale9/,
  sounds: /^sounds?$/,
  keys: /^key(Down|Up|Press )/,
  mouse: /^mouse(Down|Up|Move)$/,
};
const featuresByField = new Map<string, string | undefined>();

export function featureFor(field: string): string | undefined {
  if (!featuresByField.has(field)) {
    featuresByField.set(
      field,
      Object.entries(FEATURES).find(([, fields]) => fields.test(field))?.[0],
    );
  }
  return featuresByField.get(field);
}

export type FieldList = keyof typeof FIELDS;

/** A sentence on a field that does not belong, with the nearest one that does. */
export function misspelling(name: string, kind: FieldList): string | undefined {
  const known: readonly string[] = FIELDS[kind];
  if (known.includes(name) || (kind === 'on' && name.startsWith('keyPress '))) return undefined;
  return `${kind} has no "${name}". Did you mean "${closest(name, known)}"?`;
}

/** By the letters that two names do not share, so that swapped ones and capitals cost nothing. */
function closest(name: string, known: readonly string[]): string {
  const without = (word: string, other: string): string =>
    [...other.toLowerCase()].reduce((rest, letter) => rest.replace(letter, ''), word.toLowerCase());
  const gap = (other: string): number => without(name, other).length + without(other, name).length;
  return known.reduce((best, other) => (gap(other) < gap(best) ? other : best));
}
