import { element } from '../../../runtime/player/dom';
import type { Sources } from '../../../course/capstone/answer';
import { changesBetween } from '../../../course/capstone/edits';

const MOST_LINES = 30;

/** The lines in which two projects differ. */
export function changesView(before: Sources, after: Sources): HTMLElement {
  const lines = (tag: 'del' | 'ins', texts: readonly string[]): HTMLElement[] =>
    texts.map((text) => element(tag, {}, text.trim()));
  const files = changesBetween(before, after).flatMap(({ file, removed, added }) => [
    element('b', {}, file),
    ...lines('del', removed),
    ...lines('ins', added),
  ]);
  const more = files.splice(MOST_LINES).length;
  if (more > 0) files.push(element('i', {}, `and ${more} more lines`));
  if (files.length === 0) files.push(element('i', {}, 'As it was handed out'));
  return element('pre', { class: 'changes' }, ...files);
}
