import { element } from '../../runtime/player/dom';

/** A line in the style of a verdict, which a screen reader hears. It takes no room until it speaks. */
export class Status {
  readonly element = element('div', { role: 'status' });

  say(kind: 'note' | 'passed' | 'failed', ...message: (Node | string)[]): void {
    this.element.replaceChildren(element('div', { class: `verdict ${kind}` }, ...message));
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
