import { element } from '../../runtime/player/dom';
import { type Rectangle, placeOver } from '../../runtime/player/rectangle';
import { boundsOf } from '../../runtime/symbols/geometry';
import type { Point } from '../../runtime/symbols/art';

/** A box to lay over a stage. */
export class Outline {
  readonly element = element('div', { class: 'inspector-outline', hidden: '' });

  /** With no corners, it is hidden. */
  surround(corners: readonly Point[], stage: Rectangle): void {
    const { left, top, right, bottom } = boundsOf(corners);
    this.element.hidden = left > right;
    if (this.element.hidden) return;
    placeOver(this.element, { x: left, y: top, width: right - left, height: bottom - top }, stage);
  }
}
