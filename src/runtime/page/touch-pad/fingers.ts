/** Which keys the fingers on some controls hold down. It knows nothing of movies. */

export interface Keyboard<Key> {
  down(key: Key): void;
  up(key: Key): void;
}

/** A key is down for as long as any finger holds it. */
export class Fingers<Key> {
  private readonly holding = new Map<number, readonly Key[]>();
  private held = new Set<Key>();

  constructor(private readonly keyboard: Keyboard<Key>) {}

  /** A finger that lands on the control holds what `keysAt` gives, wherever it slides. Nothing means no change. */
  watch(control: HTMLElement, keysAt: (event: PointerEvent) => readonly Key[] | undefined): void {
    const follow = (event: PointerEvent): void => {
      const keys = keysAt(event);
      if (keys) this.holding.set(event.pointerId, keys);
      this.update();
    };
    control.addEventListener('pointerdown', (event) => {
      if (event.isTrusted) control.setPointerCapture(event.pointerId);
      follow(event);
    });
    control.addEventListener('pointermove', (event) => {
      if (this.holding.has(event.pointerId)) follow(event);
    });
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      control.addEventListener(type, ({ pointerId }) => {
        this.holding.delete(pointerId);
        this.update();
      });
    }
    // A long press would open a menu, and taking the focus would close the phone's own keyboard.
    for (const type of ['contextmenu', 'mousedown'])
      control.addEventListener(type, (event) => event.preventDefault());
  }

  liftAll(): void {
    this.holding.clear();
    this.update();
  }

  private update(): void {
    const [before, now] = [this.held, new Set([...this.holding.values()].flat())];
    this.held = now;
    for (const key of before) if (!now.has(key)) this.keyboard.up(key);
    for (const key of now) if (!before.has(key)) this.keyboard.down(key);
  }
}
