import type { MountOptions, Port } from '../../runtime/page/mount';
import { element } from '../../runtime/player/dom';
import styles from './workbench.css?raw';

/** The bar at the foot of the window, and the drawer over it. The movie keeps clear of both. */
export class Workbench {
  readonly bar = element('div', { class: 'workbench-bar', role: 'toolbar' });
  readonly drawer = element('div', { class: 'workbench-drawer' });
  /** Each is called once the movie has been started again. */
  readonly onRestart: (() => void)[] = [];

  private readonly root = element(
    'aside',
    { class: 'workbench', 'aria-label': 'Development tools' },
    this.drawer,
    this.bar,
    element('style', {}, styles),
  );

  constructor(
    public port: Port<unknown>,
    private readonly start: (options?: MountOptions) => Promise<Port<unknown>>,
  ) {
    document.body.append(this.root);
    new ResizeObserver(() => this.makeRoom()).observe(this.root);
    // A button that kept the focus would take the game's keys, and be pressed again by Space.
    this.bar.addEventListener('mousedown', (event) => {
      if (event.target instanceof HTMLButtonElement) event.preventDefault();
    });
  }

  async restart(options?: MountOptions): Promise<Port<unknown>> {
    this.port.dispose();
    this.port = await this.start(options);
    this.makeRoom();
    for (const listener of this.onRestart) listener();
    return this.port;
  }

  private makeRoom(): void {
    this.port.box.style.maxHeight = `calc(100dvh - ${this.root.offsetHeight}px)`;
  }
}
