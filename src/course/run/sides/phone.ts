import type { Seen } from '../../lessons/watches';
import type { Stage } from '../../../runtime/symbols/symbol';
import { PhonePage } from './phone-page';
import { StockSide } from './stock';

/** Stands in for a phone: a dense screen, a tap's many events, and audio that waits for one. */
export class PhoneSide extends StockSide {
  private readonly page: PhonePage;
  private readonly heard: string[] = [];
  private isInGesture = false;
  private isTouchClaimed = false;
  private isPointerClaimed = false;

  constructor(stage: Stage) {
    super(stage);
    this.easel.set({ scaleX: 1, scaleY: 1 });
    this.page = new PhonePage(this.canvas, stage);
    const audio = {
      state: 'suspended',
      resume: (): Promise<void> => {
        if (this.isInGesture) audio.state = 'running';
        return Promise.resolve();
      },
      play: (name: unknown): void => {
        if (audio.state === 'running') this.heard.push(String(name));
      },
    };
    const { canvas, easel, page } = this;
    Object.assign(this.globals, {
      audio,
      canvas,
      stage: easel,
      document: page.document,
      devicePixelRatio: 3,
    });
  }

  override look(): Seen {
    const { width, height } = this.page.shown;
    const vars = {
      canvasSize: `${this.canvas.width} × ${this.canvas.height}`,
      shownSize: `${width} × ${height}`,
      artScale: String(this.root.getConcatenatedMatrix().a),
      heard: this.heard.slice(0, 5).join(' '),
    };
    return { ...super.look(), vars };
  }

  /** A finger that has only gone down may yet scroll, so this is no gesture. */
  protected override press(): void {
    this.isPointerClaimed = !this.send('pointerdown');
    this.isTouchClaimed = !this.send('touchstart');
  }

  /** Mouse events follow a tap, unless the default of one of its touch events was prevented. */
  protected override release(): void {
    this.isInGesture = true;
    this.send('pointerup');
    if (this.send('touchend') && !this.isTouchClaimed) {
      // Preventing the default of `pointerdown` stops all but the click.
      const types = this.isPointerClaimed ? ['click'] : ['mousedown', 'mouseup', 'click'];
      for (const type of types) this.send(type);
    }
    this.isInGesture = false;
  }

  private send(type: string): boolean {
    return this.page.send(type, this.point);
  }
}
