// What only some movies need. A bundler keeps just those that a page imports. See docs/library.md.

export { type Bitmap, type BitmapFill, bitmaps, picture, sharedBitmap } from './bitmaps';
export { Color, type FlashColorTransform } from './color';
export { dropTargetOf, startDrag, stopDrag } from './dragging';
export { type Pen, penOf } from './drawing';
export { effects, scrollRectOf, setEffects, setScrollRect } from './effects/effects';
export * from './effects/filters';
export { effectsOf } from './effects/settings';
export type { BlendMode, Effects, Filter } from '../symbols/effects';
export { type Key, type KeyListener, keys } from './keys';
export { type Answer, type Files, preloaded, withFiles } from './loading/files';
export { masks, setMask } from './masks';
export { type MorphSymbol, morphs } from './morphs';
export { type Mouse, type MouseListener, mouse } from './mouse';
export { nineSlice, scale9GridOf, setScale9Grid } from './nine-slice';
/** @internal A build's stubs import it. */
export { Download } from './packs/download';
export { attachBitmap, bitmapFill } from './pixels/attach';
export { BitmapData, type BitmapDataFill } from './pixels/bitmap-data';
export type { SoundTransform } from './sound/mixer';
export { Sound, sounds, stopAllSounds } from './sound/sound';
export type { SoundCue, SoundSymbol } from './sound/symbols';
export { type StageListener, type StageSize, stageSize } from './stage-size';
export { type Timers, timers } from './timers';
export { focus } from './text/focus';
export type { TextFormat } from './text/format';
export { staticText } from './text/static-text';
export type { Font, StaticTextSymbol, TextFieldSymbol, TextRun } from './text/symbols';
export type { TextField } from './text/text-field';
export { type Words, withWords } from './text/words';
export { createTextField, textField, textFields } from './text/text-fields';
