import { element } from '../../runtime/player/dom';

export type VerdictKind = 'busy' | 'note' | 'outdated' | 'passed' | 'failed';

/** The line under an editor that says how its code has done. */
export class VerdictLine {
  readonly element = element('p', { role: 'status' });
  private said: VerdictKind | undefined;

  say(kind: VerdictKind, ...message: (Node | string)[]): void {
    this.said = kind;
    this.element.className = `verdict ${kind}`;
    this.element.replaceChildren(...message);
  }

  /**
   * A verdict is about the text that was judged. What was wrong stays in view, to be mended. Any
   * other verdict gives way to the name of the button that judges, and `onCleared` is told.
   */
  outdate(button: string, onCleared: () => void): void {
    if (this.said === undefined || this.said === 'outdated') return;
    if (this.said === 'failed') {
      return this.say('outdated', 'Before your edit: ', ...this.element.childNodes);
    }
    this.say('outdated', `The code has changed. Press ${button} when you are ready.`);
    onCleared();
  }
}
