/** What it asks for in place of `_sans`: see src/site/build/ruffle-font.js. */
const RUFFLES_OWN = 'Noto Sans';

/** Runs inside the frame, where Ruffle draws each letter of a device font on an offscreen canvas. */
export function prepareDeviceFonts(): void {
  window.OffscreenCanvas = class extends OffscreenCanvas {
    constructor(width: number, height: number) {
      super(width, height);
      // Ruffle reads the letters back, and Chromium warns of that unless it was told beforehand.
      const context = this.getContext('2d', { willReadFrequently: true });
      // Ruffle names one font. Where that is missing, fall back as our player does, not to a serif.
      Object.defineProperty(context, 'font', {
        set: (font: string) => {
          const fonts = `${font.replace(RUFFLES_OWN, 'Arial')}, "DejaVu Sans", sans-serif`;
          Reflect.set(OffscreenCanvasRenderingContext2D.prototype, 'font', fonts, context);
        },
      });
    }
  };
}
