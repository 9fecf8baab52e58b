import { type PictureFile, type Pixels, pixelsOf } from './bitmap-pixels';

/** Of 4 bytes each. */
const ROOM_IN_PIXELS = 8e6;
/** What was used this few drawings ago stays, room or not: a scene must not decode on every frame. */
const DRAWINGS_SPARED = 60;

/** A file's patterns. It is decoded when the first is made, and not when it arrives. */
export class DecodedBitmap {
  readonly patterns = new Map<string, CanvasPattern>();
  usedIn = 0;
  /** Kept from the second pattern on, since a tint that changes asks for one on every frame. */
  private plain: Pixels | undefined;

  constructor(private readonly file: PictureFile) {}

  get pixels(): Pixels {
    return this.patterns.size === 0 ? pixelsOf(this.file) : (this.plain ??= pixelsOf(this.file));
  }

  get size(): number {
    const { width, height } = this.file.image;
    return width * height * (this.patterns.size + (this.plain ? 1 : 0));
  }
}

/** Holds the bitmaps that were painted with most lately. */
export class DecodedBitmaps {
  private readonly held = new Map<PictureFile, DecodedBitmap>();
  private drawings = 0;

  of(file: PictureFile): DecodedBitmap {
    const bitmap = this.held.get(file) ?? new DecodedBitmap(file);
    bitmap.usedIn = this.drawings;
    this.held.set(file, bitmap);
    return bitmap;
  }

  nextDrawing(): void {
    if (++this.drawings % DRAWINGS_SPARED !== 0) return;
    const oldestFirst = [...this.held].sort(([, a], [, b]) => a.usedIn - b.usedIn);
    let excess = oldestFirst.reduce((sum, [, { size }]) => sum + size, -ROOM_IN_PIXELS);
    for (const [file, { size, usedIn }] of oldestFirst) {
      if (excess <= 0 || usedIn >= this.drawings - DRAWINGS_SPARED) return;
      excess -= size;
      this.held.delete(file);
    }
  }
}
