import { element } from '../../runtime/player/dom';

export function button(label: string, press: () => void, className = 'tool'): HTMLButtonElement {
  const made = element('button', { type: 'button', class: className }, label);
  made.addEventListener('click', press);
  return made;
}

/** Rewriting the same text would drop the reader's selection. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Moves only what has to move, so that focus and a click under way survive. */
export function setChildren(parent: Element, children: readonly Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** A region that scrolls, and that the keyboard can therefore reach. */
export function scroller(label: string, className: string, ...children: Node[]): HTMLElement {
  const attributes = { class: className, role: 'group', 'aria-label': label, tabindex: '0' };
  return element('div', attributes, ...children);
}
