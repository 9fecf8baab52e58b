import type { Seen } from '../../lessons/watches';
import type { Stage } from '../../../../runtime/timeline/symbol';
import { StockSide } from './stock';

/** What a browser sends for one tap, in order. */
const TAP = ['pointerdown', 'touchstart', 'pointerup', 'touchend', 'mousedown', 'mouseup', 'click'];
/** A finger that has only gone down may yet scroll, so that is no gesture. */
const FIRST_GESTURE = TAP.indexOf('pointerup');

/** Stands in for a phone: a dense screen, a tap's many events, and audio that waits for one. */
export class PhoneSide extends StockSide {
  private readonly heard: string[] = [];
  private isInGesture = false;
  private isAwake = false;

  constructor(stage: Stage) {
    super(stage);
    this.easel.enableDOMEvents(false);
    this.easel.set({ scaleX: 1, scaleY: 1 });
    const audio = {
      resume: (): void => {
        this.isAwake ||= this.isInGesture;
      },
      play: (name: unknown): void => {
        if (this.isAwake) this.heard.push(String(name));
      },
    };
    Object.assign(this.globals, { audio, canvas: this.canvas, devicePixelRatio: 3 });
  }

  override click(): void {
    TAP.forEach((type, index) => {
      this.isInGesture = index >= FIRST_GESTURE;
      this.canvas.dispatchEvent(new Event(type));
    });
    this.isInGesture = false;
  }

  override look(): Seen {
    const vars = {
      canvasSize: `${this.canvas.width} × ${this.canvas.height}`,
      artScale: String(this.root.scaleX),
      heard: this.heard.slice(0, 5).join(' '),
    };
    return { ...super.look(), vars };
  }
}
