/** The codes and flags of the SWF format that the reader and the publisher share. */
import type { ButtonEvent, ClipEvent, KeyPress } from '../runtime/symbols/symbol';

/** Named as in the SWF specification. */
export const Tag = {
  End: 0,
  ShowFrame: 1,
  DefineShape: 2,
  PlaceObject: 4,
  RemoveObject: 5,
  DefineBits: 6,
  DefineButton: 7,
  JPEGTables: 8,
  SetBackgroundColor: 9,
  DefineFont: 10,
  DefineText: 11,
  DoAction: 12,
  DefineFontInfo: 13,
  DefineSound: 14,
  StartSound: 15,
  DefineButtonSound: 17,
  SoundStreamHead: 18,
  SoundStreamBlock: 19,
  DefineBitsLossless: 20,
  DefineBitsJPEG2: 21,
  DefineShape2: 22,
  DefineButtonCxform: 23,
  PlaceObject2: 26,
  RemoveObject2: 28,
  DefineShape3: 32,
  DefineText2: 33,
  DefineButton2: 34,
  DefineBitsJPEG3: 35,
  DefineBitsLossless2: 36,
  DefineEditText: 37,
  DefineSprite: 39,
  FrameLabel: 43,
  SoundStreamHead2: 45,
  DefineMorphShape: 46,
  DefineFont2: 48,
  ExportAssets: 56,
  ImportAssets: 57,
  DoInitAction: 59,
  DefineVideoStream: 60,
  DefineFontInfo2: 62,
  ScriptLimits: 65,
  FileAttributes: 69,
  PlaceObject3: 70,
  ImportAssets2: 71,
  DoAbc: 72,
  CsmTextSettings: 74,
  DefineFont3: 75,
  SymbolClass: 76,
  DefineScalingGrid: 78,
  DoAbc2: 82,
  DefineBinaryData: 87,
  DefineShape4: 83,
  DefineMorphShape2: 84,
  DefineSceneAndFrameLabelData: 86,
  DefineBitsJPEG4: 90,
} as const;

/** In the first byte of CsmTextSettings. */
export const ADVANCED_TEXT = 0x40;
export const HEADER_BYTES = 8;
/** In a tag's header, this length says that the true one follows. */
export const LONG_TAG = 0x3f;
export const FIXED_ONE = 0x10000;
/** The ratio at which a shape tween has reached its end. */
export const FULL_MORPH = 0xffff;
/** A gradient is drawn from minus this many pixels to plus as many, and then moved into place. */
export const GRADIENT_REACH = 819.2;

/** In the flags of a DefineShape4. */
export const NON_ZERO_WINDING = 0x04;

export const FillType = {
  solid: 0x00,
  linear: 0x10,
  radial: 0x12,
  focal: 0x13,
  bitmap: 0x40,
} as const;
export const BitmapFillFlag = { clipped: 0x01, hardEdged: 0x02 } as const;

/** Each is listed by its code. The default is `undefined`. */
export const SPREADS = [undefined, 'reflect', 'repeat'] as const;
export const CAPS = [undefined, 'butt', 'square'] as const;
export const JOINS = [undefined, 'bevel', 'miter'] as const;
export const ALIGNMENTS = [undefined, 'right', 'center', 'justify'] as const;
export const BUTTON_SOUNDS = ['rollOut', 'rollOver', 'press', 'release'] as const;
export const SOUND_RATES = [5512, 11025, 22050, 44100] as const;

export const SoundFormat = { nativePcm: 0, adpcm: 1, mp3: 2, pcm: 3 } as const;
/** A cue counts samples at this rate, whatever its sound's own. */
export const CUE_SAMPLES_PER_MS = 44.1;
export const FULL_VOLUME = 0x8000;
export const CueFlag = {
  from: 0x01,
  to: 0x02,
  loops: 0x04,
  envelope: 0x08,
  start: 0x10,
  stop: 0x20,
} as const;

/** PlaceObject3's second byte of flags. */
export const LaterFlag = {
  filters: 0x01,
  blendMode: 0x02,
  cacheAsBitmap: 0x04,
  className: 0x08,
  visible: 0x20,
  background: 0x40,
} as const;

/** In the first byte of a button's record, above its frames. */
export const ButtonRecordFlag = { filters: 0x10, blendMode: 0x20 } as const;

export const PlaceFlag = {
  move: 0x01,
  id: 0x02,
  matrix: 0x04,
  color: 0x08,
  ratio: 0x10,
  name: 0x20,
  clipDepth: 0x40,
  actions: 0x80,
} as const;

export const FontFlag = {
  bold: 0x01,
  italic: 0x02,
  wideCodes: 0x04,
  wideOffsets: 0x08,
  shiftJis: 0x40,
  layout: 0x80,
} as const;

export const RunFlag = { x: 0x01, y: 0x02, color: 0x04, font: 0x08, always: 0x80 } as const;

export const FieldFlag = {
  font: 0x0001,
  maxChars: 0x0002,
  color: 0x0004,
  readOnly: 0x0008,
  password: 0x0010,
  multiline: 0x0020,
  wordWrap: 0x0040,
  text: 0x0080,
  embedFonts: 0x0100,
  html: 0x0200,
  border: 0x0800,
  noSelect: 0x1000,
  layout: 0x2000,
  autoSize: 0x4000,
  fontClass: 0x8000,
} as const;
/** The flags that are a text field's switches of the same name. */
export const FIELD_SWITCHES = [
  'embedFonts',
  'html',
  'multiline',
  'wordWrap',
  'password',
  'border',
] as const;

/** A drag has a second condition, which only a button that tracks as a menu meets. */
export const BUTTON_CONDITIONS: Readonly<Record<ButtonEvent, number>> = {
  rollOver: 1 << 0,
  rollOut: 1 << 1,
  press: 1 << 2,
  release: 1 << 3,
  dragOut: (1 << 4) | (1 << 8),
  dragOver: (1 << 5) | (1 << 7),
  releaseOutside: 1 << 6,
};
export const BUTTON_KEY_SHIFT = 9;

export const CLIP_CONDITIONS: Readonly<Record<ClipEvent | ButtonEvent, number>> = {
  load: 1 << 0,
  enterFrame: 1 << 1,
  unload: 1 << 2,
  mouseMove: 1 << 3,
  mouseDown: 1 << 4,
  mouseUp: 1 << 5,
  keyDown: 1 << 6,
  keyUp: 1 << 7,
  data: 1 << 8,
  initialize: 1 << 9,
  press: 1 << 10,
  release: 1 << 11,
  releaseOutside: 1 << 12,
  rollOver: 1 << 13,
  rollOut: 1 << 14,
  dragOver: 1 << 15,
  dragOut: 1 << 16,
  construct: 1 << 18,
};
export const CLIP_KEY_PRESS = 1 << 17;

const KEY_NAMES: Readonly<Record<number, string>> = {
  1: '<Left>',
  2: '<Right>',
  3: '<Home>',
  4: '<End>',
  5: '<Insert>',
  6: '<Delete>',
  8: '<Backspace>',
  13: '<Enter>',
  14: '<Up>',
  15: '<Down>',
  16: '<PageUp>',
  17: '<PageDown>',
  18: '<Tab>',
  19: '<Escape>',
  32: '<Space>',
};

/** The event of each key code that a handler can have. */
export const KEY_PRESSES: readonly (KeyPress | undefined)[] = Array.from(
  { length: 127 },
  (_, code) => {
    const key = KEY_NAMES[code] ?? (code > 32 && String.fromCharCode(code));
    return key ? (`keyPress ${key}` as const) : undefined;
  },
);
