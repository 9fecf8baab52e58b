import type { Font as Outlines } from '../../features/text/symbols';
import * as api from '../api';
import { runningEngine } from '../engine/engine';
import { type Value, type Class, defineClass, running, NULL, required } from '../language';

/** One of a movie's embedded fonts. */
export class Font {
  static {
    defineClass(this, api.Font);
  }

  #font: Outlines | undefined;

  constructor() {
    this.#font = runningEngine().linkage.of(new.target)?.font;
  }

  /** A page cannot list the device's fonts, so these are the embedded ones. */
  static enumerateFonts(_enumerateDeviceFonts: boolean = false): Value[] {
    const fonts = running.movie.library.definition.fonts ?? [];
    return fonts
      .filter(({ glyphs }) => glyphs)
      .map((font) => {
        const made = new Font();
        made.#font = font;
        return made;
      });
  }

  /** @gap does nothing: a text field finds the fonts of its own SWF, and no others */
  static registerFont(_font: Class): void {}

  get fontName(): string {
    return this.#font?.name ?? NULL;
  }

  get fontStyle(): string {
    if (!this.#font) return NULL;
    const { bold, italic } = this.#font;
    return bold ? (italic ? 'boldItalic' : 'bold') : italic ? 'italic' : 'regular';
  }

  get fontType(): string {
    return this.#font ? 'embedded' : NULL;
  }

  hasGlyphs(text: string): boolean {
    return [...required(text, 'str')].every((character) =>
      Object.hasOwn(this.#font?.glyphs ?? {}, character),
    );
  }
}
