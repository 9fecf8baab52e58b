import { button, byId, element } from '../../../runtime/player/dom';

/** A download that takes longer than this is said to have stalled. */
const PATIENCE_MS = 10_000;

const told = new Set<string>();
const shown = new Map<string, HTMLElement>();

/**
 * Tells the player of a fault, in the dialog if one is open. The game goes on, and the same words
 * are not shown twice at once. Returns a function that takes them away.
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
  shown.get(words)?.remove();
  shown.set(words, notice);
  const dialogHead = document.querySelector('#dialog[open] .dialog-head');
  if (dialogHead) dialogHead.after(notice);
  else byId('notices').append(notice);
  return () => notice.remove();
}

/** Fetches a part of the page's code and uses it, or says why not. */
export function fetchPart<Part>(
  name: string,
  load: () => Promise<Part>,
  use: (part: Part) => void,
): void {
  let withdraw: (() => void) | undefined;
  const complain = (retry: () => void): void => {
    withdraw = notify(`${name} could not be loaded. Check the connection.`, retry);
  };
  // A stalled script is not asked for again until the page is. The game is saved.
  const patience = setTimeout(() => complain(() => location.reload()), PATIENCE_MS);
  void load()
    .finally(() => {
      clearTimeout(patience);
      withdraw?.();
    })
    .then(use, () => complain(() => fetchPart(name, load, use)));
}

/** For a fault that would otherwise be met again on every turn. */
export function notifyOnce(words: string): void {
  if (!told.has(words)) notify(words);
  told.add(words);
}

export function clearNotices(): void {
  byId('notices').replaceChildren();
  told.clear();
}
