import type { Point } from '../../../runtime/symbols/art';
import type { Device } from '../../lessons/lesson';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** As much of a page as a canvas game touches, for a worker, which has none. */
export class DevicePage {
  readonly document: EventTarget;
  private readonly style = { width: '', height: '' };
  /** The way that an event bubbles. */
  private readonly path: readonly EventTarget[];

  /** `room` is the canvas's size in CSS pixels until its style says otherwise, and its parent's. */
  constructor(
    private readonly canvas: OffscreenCanvas,
    private readonly room: Size,
    private readonly pointerType: Device['pointerType'],
  ) {
    const { width, height } = room;
    const body = Object.assign(new EventTarget(), { clientWidth: width, clientHeight: height });
    const find = (): OffscreenCanvas => canvas;
    this.document = Object.assign(new EventTarget(), {
      body,
      getElementById: find,
      querySelector: find,
    });
    this.path = [canvas, body, this.document, globalThis];

    Object.assign(canvas, {
      style: this.style,
      parentElement: body,
      setAttribute: (name: string, value: unknown) => Object.assign(canvas, { [name]: value }),
      getBoundingClientRect: () => new DOMRect(0, 0, this.shown.width, this.shown.height),
    });
    Object.defineProperties(canvas, {
      clientWidth: { get: () => this.shown.width },
      clientHeight: { get: () => this.shown.height },
      offsetWidth: { get: () => this.shown.width },
      offsetHeight: { get: () => this.shown.height },
    });
    // Scripts look for this to learn that there is a touch screen.
    if (pointerType === 'touch') Object.assign(globalThis, { ontouchstart: null });
  }

  /** The canvas's size in CSS pixels. */
  get shown(): Size {
    const length = (side: keyof Size): number => {
      const [, amount, unit] = /^([\d.]+)(px|%)$/.exec(this.style[side]) ?? [];
      if (unit === undefined) return this.room[side];
      return Number(amount) * (unit === '%' ? this.room[side] / 100 : 1);
    };
    return { width: length('width'), height: length('height') };
  }

  /** Sends an event to the canvas, and up to the window. Gives false if its default was prevented. */
  send(type: string, [x, y]: Point): boolean {
    const place = { pageX: x, pageY: y, clientX: x, clientY: y, offsetX: x, offsetY: y };
    const event = Object.assign(new Event(type, { cancelable: true }), place, { button: 0 });
    Object.defineProperty(event, 'target', { value: this.canvas });
    if (type.startsWith('touch')) {
      const changedTouches = [{ ...place, identifier: 0, target: this.canvas }];
      Object.assign(event, { changedTouches, touches: type === 'touchend' ? [] : changedTouches });
    } else if (!type.startsWith('mouse')) {
      Object.assign(event, { pointerType: this.pointerType, pointerId: 1, isPrimary: true });
    }

    for (const target of this.path) {
      const handler: unknown = Reflect.get(target, `on${type}`);
      let isStopped = false;
      // Whether it was stopped can be read only while it is being dispatched.
      const last = (): void => {
        if (typeof handler === 'function' && handler.call(target, event) === false) {
          event.preventDefault();
        }
        isStopped = Reflect.get(event, 'cancelBubble');
      };
      target.addEventListener(type, last, { once: true });
      target.dispatchEvent(event);
      target.removeEventListener(type, last);
      if (isStopped) break;
    }
    return !event.defaultPrevented;
  }
}
