import { byId, setText } from '../../../runtime/player/dom';
import { marked } from '../../../workshop/verify/places';
import type { Tally } from '../../pair/tally';
import { PixelPanel, paint } from '../shared/bench';

/** Where the pictures differ now, and both as they were when they first did. */
export class PixelView {
  private readonly panel = new PixelPanel(() => this.show(this.tally));
  private tally: Tally | undefined;
  private parting: Tally['parting'];

  /** With no tally, it forgets the last play. */
  show(tally?: Tally): void {
    this.tally = tally;
    const { latest, parting } = tally ?? {};
    byId('parting').hidden = !parting;
    if (!latest || !this.panel.isOpen) return;
    this.panel.show(marked(latest.ours.picture, latest.places), latest.places.length === 0);
    if (!parting || parting === this.parting) return;
    this.parting = parting;
    const { ours, theirs, places } = parting.verdict;
    setText(byId('parting-title'), `When they first differed, at frame ${parting.frame}`);
    paint(byId('parting-theirs', HTMLCanvasElement), marked(theirs.picture, places));
    paint(byId('parting-ours', HTMLCanvasElement), marked(ours.picture, places));
  }
}
