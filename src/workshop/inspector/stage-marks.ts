import { element } from '../../runtime/player/dom';
import { stageCorners } from './corners';
import type { Inspection } from './inspection';
import { Outline } from './outline';

/** On the stage: a box round the chosen instance, and a tag lest a paused movie seem hung. */
export class StageMarks {
  private readonly box = new Outline();
  private readonly tag = element('div', { class: 'inspector-paused' }, 'Paused');
  private readonly sheet = element('div', {}, this.box.element, this.tag);

  constructor(private readonly inspection: Inspection) {
    const { viewport } = inspection.player;
    viewport.cover(this.sheet, viewport.bounds);
  }

  refresh(): void {
    const { chosen, movie, clip, player, clock } = this.inspection;
    this.tag.hidden = !clock.paused;
    const corners = chosen._parent ? stageCorners(chosen) : [];
    // The instances of a scrub have a stage of their own, which is drawn in the clip's place.
    const onStage = chosen.movie === movie ? corners : corners.map((at) => clip.localToGlobal(at));
    this.box.surround(onStage, player.viewport.bounds);
  }

  dispose(): void {
    this.sheet.remove();
  }
}
