import type { Device } from '../../lessons/lesson';
import type { Seen } from '../../lessons/watches';
import type { Stage } from '../../../runtime/symbols/symbol';
import { DevicePage } from './device-page';
import { StockSide } from './stock';

const PHONE: Device = { pixelRatio: 3, pointerType: 'touch' };

/** Stands in for a page: a dense screen, the many events of a tap or a click, and audio that waits for one. */
export class DeviceSide extends StockSide {
  private readonly page: DevicePage;
  private readonly heard: string[] = [];
  private isInGesture = false;
  private isTouchClaimed = false;
  private isPointerClaimed = false;

  constructor(
    stage: Stage,
    private readonly device = PHONE,
  ) {
    super(stage);
    this.easel.set({ scaleX: 1, scaleY: 1 });
    this.page = new DevicePage(this.canvas, stage, device.pointerType);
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
      devicePixelRatio: device.pixelRatio,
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

  /** A mouse's press is a gesture. A finger's is not, since it may yet scroll. */
  protected override press(): void {
    const isMouse = this.device.pointerType === 'mouse';
    if (isMouse) for (const type of ['pointermove', 'mousemove']) this.send(type);
    this.isInGesture = isMouse;
    // Preventing the default of `pointerdown` stops all mouse events but the click.
    this.isPointerClaimed = !this.send('pointerdown');
    if (!isMouse) this.isTouchClaimed = !this.send('touchstart');
    else if (!this.isPointerClaimed) this.send('mousedown');
    this.isInGesture = false;
  }

  /** Mouse events follow a tap too, unless the default of one of its touch events was prevented. */
  protected override release(): void {
    const isMouse = this.device.pointerType === 'mouse';
    this.isInGesture = true;
    this.send('pointerup');
    if (isMouse || (this.send('touchend') && !this.isTouchClaimed)) {
      const types = isMouse ? ['mouseup'] : ['mousedown', 'mouseup'];
      for (const type of [...(this.isPointerClaimed ? [] : types), 'click']) this.send(type);
    }
    this.isInGesture = false;
  }

  private send(type: string): boolean {
    return this.page.send(type, this.point);
  }
}
