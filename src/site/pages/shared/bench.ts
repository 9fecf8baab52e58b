// The controls of a page on which Ruffle and a port play side by side. Their look is bench.css.
import { freshSeed } from '../../../rules/dice';
import { byId, setText } from '../../../runtime/player/dom';

export type Tone = 'good' | 'bad' | '';

/** The seed in the page's address, or else a fresh one. */
export function nextSeed(): number {
  const askedFor = /^\d+$/.exec(new URLSearchParams(location.search).get('seed') ?? '')?.[0];
  return Number(askedFor ?? freshSeed());
}

export function say(message: string, tone: Tone): void {
  setText(byId('verdict'), message);
  byId('verdict').className = tone;
}

/** Pause, and Step a frame. */
export class Transport {
  private isPaused = false;

  constructor(private readonly players: { pause(paused: boolean): void; step(): void }) {
    byId('pause').addEventListener('click', () => (this.paused = !this.paused));
    byId('step').addEventListener('click', () => this.tick());
  }

  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.players.pause(paused);
    byId('pause').textContent = paused ? 'Play' : 'Pause';
  }

  tick(): void {
    this.paused = true;
    this.players.step();
  }
}

export function paint(canvas: HTMLCanvasElement, picture: ImageData): void {
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
}

/** The card that shows where the two pictures differ, and the button that opens it. */
export class PixelPanel {
  readonly element = byId('pixels');
  private readonly canvas = byId('pixel-canvas', HTMLCanvasElement);

  constructor(onToggle: () => void) {
    const toggle = byId('show-pixels');
    toggle.addEventListener('click', () => {
      this.element.hidden = this.isOpen;
      toggle.setAttribute('aria-expanded', String(this.isOpen));
      onToggle();
      this.element.scrollIntoView({ block: 'nearest' });
    });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  show(marked: ImageData, isMatch: boolean): void {
    paint(this.canvas, marked);
    setText(byId('pixel-verdict'), isMatch ? 'The pictures match' : 'The pictures differ');
  }
}
