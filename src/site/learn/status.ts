import { element } from '../../runtime/player/dom';
import { button } from './parts';

/** A line in the style of a verdict, which a screen reader hears. It takes no room until it speaks. */
export class Status {
  readonly element = element('div', { role: 'status' });

  say(kind: 'note' | 'passed' | 'failed', ...message: (Node | string)[]): void {
    this.element.replaceChildren(element('div', { class: `verdict ${kind}` }, ...message));
  }

  /** For when the button that was pressed goes, so that the focus needs another place. */
  settle(...message: Parameters<Status['say']>): void {
    this.say(...message);
    this.element.tabIndex = -1;
    this.element.focus();
  }

  /** The focus goes to Cancel, the one choice that changes nothing. */
  ask(question: (Node | string)[], choices: Record<string, () => void>, ifCancelled: string): void {
    const buttons = Object.entries(choices).map(([label, choose]) => button(label, choose));
    const cancel = button('Cancel', () => this.settle('note', ifCancelled));
    const controls = element('div', { class: 'controls' }, ...buttons, cancel);
    this.say('note', element('p', {}, ...question), controls);
    cancel.focus();
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
