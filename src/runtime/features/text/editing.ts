import { indexNear, lineAt, offsetIn } from './layout';
import { restricted } from './restrict';
import type { TextField } from './text-field';

// What a user does to the field that has the focus. Scripts are bound by none of these limits.

/** Puts what was typed or pasted in place of the selection, as far as the field allows. */
export function typeInto(field: TextField, typed: string): void {
  const { start, end } = field.selection ?? { start: field.text.length, end: field.text.length };
  const lines = typed.replace(/\r?\n/g, '\r');
  const printable = lines.replace(field.multiline ? /(?!\r)\p{Cc}/gu : /\p{Cc}/gu, '');
  const allowed = field.restrict ? restricted(printable, field.restrict) : printable;
  const room = field.maxChars ? field.maxChars - (field.text.length - (end - start)) : Infinity;
  // Half of an emoji is no character.
  const text = allowed.slice(0, Math.max(room, 0)).replace(/[\ud800-\udbff]$/, '');
  // A letter that `restrict` forbids still counts as a change, and takes the selection's place.
  if (printable && room > 0) edit(field, start, end, text);
}

/** Presses a key that types nothing, named as `KeyboardEvent.key` names it. */
export function pressIn(field: TextField, key: string, shift = false): void {
  const { selection } = field;
  if (!selection) return;
  const { start, end, anchor, caret } = selection;
  if (key === 'Enter') return typeInto(field, '\r');
  if (key === 'Backspace' || key === 'Delete') {
    const other = start < end ? anchor : stepFrom(field.text, caret, key === 'Delete' ? 1 : -1);
    if (other !== caret) edit(field, Math.min(caret, other), Math.max(caret, other), '');
    return;
  }

  const collapsed = start < end && !shift ? { ArrowLeft: start, ArrowRight: end }[key] : undefined;
  const to = collapsed ?? destination(field, key, caret);
  if (to === undefined) return;
  field.select(shift ? anchor : to, to);
  field.revealCaret();
}

export function edit(field: TextField, from: number, to: number, text: string): void {
  if (!field.input || (text && field.fields.scripts.allows?.(field, text) === false)) return;
  field.select(from, to);
  field.replaceSel(text);
  field.revealCaret();
  field.announce('onChanged');
}

function destination(field: TextField, key: string, caret: number): number | undefined {
  const { layout, text } = field;
  const number = lineAt(layout, caret);
  const line = layout.lines[number];
  if (!line) return undefined;
  const linesAway = (count: number): number => {
    const other = layout.lines[Math.max(0, Math.min(number + count, layout.lines.length - 1))];
    return indexNear(other ?? line, offsetIn(line, caret));
  };
  const page = field.bottomScroll - field.scroll + 1;
  switch (key) {
    case 'ArrowLeft':
      return stepFrom(text, caret, -1);
    case 'ArrowRight':
      return stepFrom(text, caret, 1);
    case 'ArrowUp':
      return linesAway(-1);
    case 'ArrowDown':
      return linesAway(1);
    case 'PageUp':
      return linesAway(-page);
    case 'PageDown':
      return linesAway(page);
    case 'Home':
      return line.start;
    case 'End':
      return (layout.lines[number + 1]?.start ?? text.length + 1) - 1;
    default:
      return undefined;
  }
}

/** One character on or back, which for an emoji is two places. */
function stepFrom(text: string, index: number, direction: 1 | -1): number {
  const isPair = (text.codePointAt(direction > 0 ? index : index - 2) ?? 0) > 0xffff;
  return Math.max(0, Math.min(text.length, index + direction * (isPair ? 2 : 1)));
}
