import type { Step } from '../lessons/lesson';
import { element } from '../../../runtime/player/dom';
import type { Stage } from '../../../runtime/timeline/symbol';
import { PICTURE_SCALE } from '../run/recording';

const ARROW = 'M0 0L0 11L2.8 8.4L4.8 12.6L6.6 11.8L4.7 7.7L8.3 7.5Z';

/** Shows one side's pictures, with an arrow where a step clicked. */
export class Screen {
  readonly canvas: HTMLCanvasElement;

  constructor(title: string, { width, height, background }: Stage) {
    this.canvas = element('canvas', { role: 'img', 'aria-label': `The movie. ${title}` });
    Object.assign(this.canvas, { width: width * PICTURE_SCALE, height: height * PICTURE_SCALE });
    this.canvas.style.background = background;
  }

  show(picture: ImageBitmap, step: Step | undefined): void {
    const { width, height } = this.canvas;
    const context = this.canvas.getContext('2d');
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.drawImage(picture, 0, 0, width, height);
    if (typeof step !== 'object') return;
    context.scale(PICTURE_SCALE, PICTURE_SCALE);
    context.translate(...step.click);
    Object.assign(context, { fillStyle: '#fff', strokeStyle: '#000', lineWidth: 0.6 });
    context.fill(new Path2D(ARROW));
    context.stroke(new Path2D(ARROW));
  }
}
