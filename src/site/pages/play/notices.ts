import { byId, element } from '../../../runtime/player/dom';

const told = new Set<string>();

/** Tells the player of a fault. The game goes on; the same words are not shown twice at once. */
export function notify(words: string): void {
  const list = byId('notices');
  if ([...list.querySelectorAll('span')].some((span) => span.textContent === words)) return;
  const dismiss = element('button', { class: 'quiet' }, 'Dismiss');
  const notice = element('p', { role: 'alert' }, element('span', {}, words), dismiss);
  dismiss.addEventListener('click', () => {
    notice.remove();
    document.querySelector<HTMLElement>('#notices button, #stage button:not([hidden])')?.focus();
  });
  list.append(notice);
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
