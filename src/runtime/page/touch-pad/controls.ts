/** The direction pad and the buttons. They are light on dark, with a rim, to show on any movie. */
import { faceOf } from '../../features/key-facts';
import { element, svg } from '../../player/dom';
import type { Fingers } from './fingers';
import type { PadKey } from './typist';

export type PadButton = PadKey | { readonly key: PadKey; readonly label: string };

const DIRECTIONS = ['right', 'down', 'left', 'up'] as const;
export type DirectionPad = { readonly [Direction in (typeof DIRECTIONS)[number]]?: PadKey };

const PAD_SIZE = 136;
const BUTTON_SIZE = 62;
/** Of the pad's radius: a thumb nearer to the middle holds nothing. */
const DEAD_ZONE = 0.2;
/** A direction holds this far round to either side, so that each diagonal gets 30° and each straight 60°. */
const REACH = Math.cos(Math.PI / 3);
const LOOK = `box-sizing:border-box;display:grid;place-items:center;pointer-events:auto;touch-action:none;
  border:2px solid;box-shadow:0 0 0 1px #0008;background:#222b;color:#fff;border-radius:${BUTTON_SIZE * 2}px;
  font:600 15px/1.1 system-ui,sans-serif;text-align:center;overflow:hidden`;
const LIT = '#ffd24d';

export class Controls {
  /** The parts that light up while each key is down. */
  private readonly lamps: [PadKey, HTMLElement | SVGElement][] = [];
  private readonly buttons = new Map<Element, PadKey>();

  constructor(private readonly fingers: Fingers<PadKey>) {}

  light(key: PadKey, isLit: boolean): void {
    for (const [own, { style }] of this.lamps) if (own === key) style.color = isLit ? LIT : '#fff';
  }

  directionPad(keys: DirectionPad): HTMLElement {
    const ways = DIRECTIONS.flatMap((direction, quarter) => {
      const key = keys[direction];
      return key === undefined ? [] : [{ key, quarter }];
    });
    const arrows = ways.map(({ key, quarter }) => {
      const arrow = svg('path', {
        d: 'M24-13 42 0 24 13z',
        fill: 'currentColor',
        transform: `rotate(${90 * quarter})`,
      });
      this.lamps.push([key, arrow]);
      return arrow;
    });
    const pad = element(
      'div',
      {
        role: 'group',
        'aria-label': 'Directions',
        style: `${LOOK};width:${PAD_SIZE}px;height:${PAD_SIZE}px`,
      },
      svg('svg', { viewBox: '-50 -50 100 100', width: '100%', 'aria-hidden': 'true' }, ...arrows),
    );
    // With one axis, all of each half is its key.
    const reach = new Set(ways.map(({ quarter }) => quarter % 2)).size > 1 ? REACH : DEAD_ZONE;
    this.fingers.watch(pad, ({ clientX, clientY }) => {
      const { x, y, width, height } = pad.getBoundingClientRect();
      const [across, down] = [(2 * (clientX - x)) / width - 1, (2 * (clientY - y)) / height - 1];
      if (Math.hypot(across, down) < DEAD_ZONE) return [];
      const angle = Math.atan2(down, across);
      return ways
        .filter(({ quarter }) => Math.cos(angle - (quarter * Math.PI) / 2) > reach)
        .map(({ key }) => key);
    });
    return pad;
  }

  button(given: PadButton): HTMLElement {
    const { key, label } =
      typeof given === 'object' ? given : { key: given, label: faceOf(String(given)) };
    const button = roundButton(label);
    this.buttons.set(button, key);
    this.lamps.push([key, button]);
    // A thumb may roll from one button on to the next.
    this.fingers.watch(button, ({ type, clientX, clientY }) => {
      const under = type === 'pointerdown' ? button : document.elementFromPoint(clientX, clientY);
      const found = under ? this.buttons.get(under) : undefined;
      return found === undefined ? undefined : [found];
    });
    return button;
  }
}

export function roundButton(label: string, height = BUTTON_SIZE): HTMLElement {
  const style = `${LOOK};width:${BUTTON_SIZE}px;height:${height}px${label.length > 5 ? ';font-size:12px' : ''}`;
  return element('div', { role: 'button', style }, label);
}
