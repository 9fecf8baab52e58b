import { byId, element } from '../../../runtime/player/dom';
import { ignoreSecondClick } from '../shared/double-click';

/** Shows the page's one dialog, and returns the element that holds its content. */
export function openDialog(title: string, ...content: (Node | string)[]): HTMLElement {
  const dialog = byId('dialog', HTMLDialogElement);
  const body = element('div', {}, ...content);
  const close = actionButton('Close', closeDialog);
  dialog.replaceChildren(
    element('div', { class: 'dialog-head' }, element('h2', { id: 'dialog-title' }, title), close),
    body,
  );
  dialog.onclick = ({ target, offsetX, offsetY }): void => {
    const isOutside =
      Math.min(offsetX, offsetY) < 0 ||
      offsetX > dialog.offsetWidth ||
      offsetY > dialog.offsetHeight;
    if (target === dialog && isOutside) closeDialog();
  };
  if (!dialog.open) dialog.showModal();
  ignoreSecondClick();
  return body;
}

export function closeDialog(): void {
  byId('dialog', HTMLDialogElement).close();
  ignoreSecondClick();
}

export function isDialogOpen(): boolean {
  return byId('dialog', HTMLDialogElement).open;
}

export function actionButton(label: string, act: () => unknown, kind = ''): HTMLButtonElement {
  const button = element('button', { class: `button ${kind}`.trim() }, label);
  button.addEventListener('click', () => void act());
  return button;
}

/** The first row holds the column headings, and each row's first cell heads that row. */
export function table(headings: readonly string[], rows: readonly string[][]): HTMLTableElement {
  const row = ([first = '', ...rest]: readonly string[]): HTMLElement =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, first),
      ...rest.map((c) => element('td', {}, c)),
    );
  const head = element(
    'tr',
    {},
    ...headings.map((words) => element('th', { scope: 'col' }, words)),
  );
  return element('table', {}, element('thead', {}, head), element('tbody', {}, ...rows.map(row)));
}
