import type { Step } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import type { Stage } from '../../runtime/symbols/symbol';

const ARROW = 'M0 0L0 11L2.8 8.4L4.8 12.6L6.6 11.8L4.7 7.7L8.3 7.5Z';

/** Shows one side's pictures, with an arrow where a step clicked. */
export class Screen {
  readonly canvas: HTMLCanvasElement;

  constructor(
    title: string,
    private readonly stage: Stage,
  ) {
    this.canvas = element('canvas', { role: 'img', 'aria-label': `The movie. ${title}` });
  }

  show(picture: ImageData, step?: Step): void {
    const { width, height } = picture;
    const context = Object.assign(this.canvas, { width, height }).getContext('2d');
    if (!context) return;
    context.putImageData(picture, 0, 0);
    if (typeof step !== 'object') return;
    const scale = width / this.stage.width;
    context.scale(scale, scale);
    context.translate(...(step.releaseAt ?? step.click));
    Object.assign(context, { fillStyle: '#fff', strokeStyle: '#000', lineWidth: 0.6 });
    context.fill(new Path2D(ARROW));
    context.stroke(new Path2D(ARROW));
  }
}
