import { button, byId, element, setText } from '../../../runtime/player/dom';
import type { Project } from '../../../workshop/project';
import { marked } from '../../../workshop/verify/places';
import type { Sighting } from '../../pair/players';
import type { Tally } from '../../pair/tally';
import type { Target, Underlying } from '../inspector-frame/messages';
import { PixelPanel, paint } from '../shared/bench';
import { explain } from './report-items';

const MOST_CAUSES = 3;
/** A box's number, in the colour of its frame. Its size is a share of the picture's width. */
const TAG = { color: '#d00040', size: 1 / 26, least: 12 };

/** Where the pictures differ now, and both as they were when they first did. */
export class PixelView {
  private readonly panel = new PixelPanel(() => this.show(this.tally));
  private tally: Tally | undefined;
  private parting: Tally['parting'];

  constructor(
    private readonly project: () => Project | undefined,
    private readonly inspect: (target: Target) => void,
  ) {}

  /** With no tally, it forgets the last play. */
  show(tally?: Tally): void {
    this.tally = tally;
    const { latest, parting } = tally ?? {};
    byId('parting').hidden = !parting;
    byId('pixel-canvas').hidden = !latest;
    if (!this.panel.isOpen) return;
    this.listBoxes(byId('pixel-boxes'), latest);
    if (!latest) return setText(byId('pixel-verdict'), 'No pictures have been compared');
    this.panel.show(marked(latest.ours.picture, latest.places), latest.places.length === 0);
    numberBoxes(byId('pixel-canvas', HTMLCanvasElement), latest);
    if (!parting || parting === this.parting) return;
    this.parting = parting;
    const title = parting.isFirst
      ? `When they first differed, at frame ${parting.frame}`
      : 'When a difference was seen';
    setText(byId('parting-title'), title);
    for (const side of ['theirs', 'ours'] as const) {
      const canvas = byId(`parting-${side}`, HTMLCanvasElement);
      paint(canvas, marked(parting[side].picture, parting.places));
      numberBoxes(canvas, parting);
    }
    this.listBoxes(byId('parting-boxes'), parting);
  }

  private listBoxes(list: HTMLElement, sighting: Sighting | undefined): void {
    const { under = [], places = [] } = sighting ?? {};
    const project = this.project();
    const items = project ? under.map((instances) => this.describeBox(instances, project)) : [];
    const more = places.length - under.length;
    if (more > 0) items.push(element('li', { class: 'more' }, `and ${more} smaller`));
    // A list that is made anew four times a second cannot be clicked.
    const text = items.map((item) => item.textContent).join('');
    if (text !== list.textContent) list.replaceChildren(...items);
  }

  private describeBox(under: readonly Underlying[], project: Project): HTMLElement {
    const { instance, isCertain, causes } = explain(under, project);
    const what = instance
      ? [
          'The symbol ',
          button(instance.symbol, () => this.inspect({ symbol: instance.symbol }), 'place'),
          `, at ${instance.path}. `,
        ]
      : ['The port has no symbol here. '];
    const listed = causes.slice(0, MOST_CAUSES).join(' ');
    const doubt = listed && ` It may come of something that was left out: ${listed}`;
    const why = isCertain
      ? `The report explains it: ${listed}`
      : `The report does not explain it.${doubt}`;
    return element('li', {}, ...what, why);
  }
}

function numberBoxes(canvas: HTMLCanvasElement, { places, under }: Sighting): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const size = Math.max(TAG.least, TAG.size * canvas.width);
  context.font = `bold ${0.8 * size}px sans-serif`;
  context.textAlign = 'center';
  places.slice(0, under.length).forEach(({ x, y }, at) => {
    const [left, top] = [Math.max(0, x - size), Math.max(0, y - size)];
    context.fillStyle = TAG.color;
    context.fillRect(left, top, size, size);
    context.fillStyle = '#fff';
    context.fillText(String(at + 1), left + size / 2, top + 0.8 * size, size);
  });
}
