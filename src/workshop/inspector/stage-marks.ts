import { element } from '../../runtime/player/dom';
import { placeOver } from '../../runtime/player/rectangle';
import { boundsOf } from '../../runtime/symbols/geometry';
import { stageCorners } from './corners';
import type { Inspection } from './inspection';

/** On the stage: a box round the chosen instance, and a tag lest a paused movie seem hung. */
export class StageMarks {
  private readonly box = element('div', { class: 'inspector-outline' });
  private readonly tag = element('div', { class: 'inspector-paused' }, 'Paused');
  private readonly sheet = element('div', {}, this.box, this.tag);

  constructor(private readonly inspection: Inspection) {
    const { viewport } = inspection.player;
    viewport.cover(this.sheet, viewport.bounds);
  }

  refresh(): void {
    const { chosen, player, clock } = this.inspection;
    const { left, top, right, bottom } = boundsOf(chosen._parent ? stageCorners(chosen) : []);
    this.tag.hidden = !clock.paused;
    this.box.hidden = left > right;
    if (this.box.hidden) return;
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    placeOver(this.box, area, player.viewport.bounds);
  }

  dispose(): void {
    this.sheet.remove();
  }
}
