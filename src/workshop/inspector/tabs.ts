import { button, element } from '../../runtime/player/dom';
import type { Panel } from './panel';

/** Shows one panel at a time. */
export class Tabs {
  readonly element: HTMLElement;
  private readonly buttons: readonly HTMLElement[];
  private readonly body = element('div', { role: 'tabpanel' });
  private current: Panel | undefined;

  constructor(private readonly panels: readonly Panel[]) {
    this.buttons = panels.map(({ title }, index) => {
      const tab = button(title, () => this.show(index), 'tab');
      tab.setAttribute('role', 'tab');
      tab.addEventListener('keydown', (event) => this.onKey(event, index));
      return tab;
    });
    const list = element('div', { role: 'tablist', 'aria-label': 'Panels' }, ...this.buttons);
    this.element = element('div', { class: 'window' }, list, this.body);
    this.show(0);
  }

  refresh(): void {
    this.current?.refresh();
  }

  open(panel: Panel): void {
    this.show(this.panels.indexOf(panel));
  }

  dispose(): void {
    this.current?.hide?.();
  }

  private show(index: number): void {
    const panel = this.panels[index];
    if (!panel || panel === this.current) return;
    this.current?.hide?.();
    this.current = panel;
    this.buttons.forEach((tab, at) => {
      tab.setAttribute('aria-selected', String(at === index));
      tab.tabIndex = at === index ? 0 : -1;
    });
    this.body.setAttribute('aria-label', panel.title);
    this.body.replaceChildren(panel.element);
    panel.refresh();
  }

  private onKey(event: KeyboardEvent, index: number): void {
    const count = this.panels.length;
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    this.show((to + count) % count);
    this.buttons[(to + count) % count]?.focus();
  }
}
