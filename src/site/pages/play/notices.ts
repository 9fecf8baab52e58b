import { button, byId, element } from '../../../runtime/player/dom';

/** A download that takes longer than this is said to have stalled. */
const PATIENCE_MS = 10_000;

/** By their words. One that the player has dismissed stays here until it is withdrawn. */
const shown = new Map<string, HTMLElement>();

/**
 * Tells the player of a fault, in the dialog if one is open. The game goes on, and the same words
 * are not shown twice at once. Returns a function that withdraws them.
 */
export function notify(words: string, retry?: () => void): () => void {
  const notice = element('p', { class: 'notice', role: 'alert' }, element('span', {}, words));
  const offer = (label: string, act?: () => void): void => {
    const press = (): void => {
      notice.remove();
      document.querySelector<HTMLElement>('#notices button, #stage button:not([hidden])')?.focus();
      act?.();
    };
    notice.append(button(label, press, 'quiet'));
  };
  if (retry) offer('Try again', retry);
  offer('Dismiss');
  withdraw(words);
  shown.set(words, notice);
  const dialogHead = document.querySelector('#dialog[open] .dialog-head');
  if (dialogHead) dialogHead.after(notice);
  else byId('notices').append(notice);
  return () => withdraw(words);
}

/** Takes away notices that are no longer true. */
export function withdraw(...notices: readonly string[]): void {
  for (const words of notices) {
    shown.get(words)?.remove();
    shown.delete(words);
  }
}

/** Fetches a part of the page's code and uses it, or says why not. */
export function fetchPart<Part>(
  name: string,
  load: () => Promise<Part>,
  use: (part: Part) => void,
): void {
  const complaint = `${name} could not be loaded. Check the connection.`;
  // A stalled script is not asked for again until the page is. The game is saved.
  const patience = setTimeout(() => notify(complaint, () => location.reload()), PATIENCE_MS);
  void load()
    .finally(() => {
      clearTimeout(patience);
      withdraw(complaint);
    })
    .then(use, () => notify(complaint, () => fetchPart(name, load, use)));
}

/** For a fault that would otherwise be met again on every turn. */
export function notifyOnce(words: string): void {
  if (!shown.has(words)) notify(words);
}
