import { focus } from '../../../../src/runtime/features/text/focus';
import { restricted } from '../../../../src/runtime/features/text/restrict';
import { textFields } from '../../../../src/runtime/features/text/text-fields';
import { shape } from '../../../../src/runtime/symbols/art';
import { rect } from '../../../../src/runtime/symbols/paths';
import { fieldSymbol, play, playField } from './movies';

const art = [shape(rect(0, 0, 100, 40), '#ff0000')];
const button = { kind: 'button', name: 'ok', up: art, over: art, down: art, hit: art } as const;

function editing(settings = {}) {
  const made = playField({ input: true, ...settings });
  made.movie.pointer.click([99, 30]);
  return made;
}

test('a click places the caret, and a drag selects', () => {
  const { movie, field, fields } = editing({ text: 'abcdef' });
  movie.pointer.click([14, 10]);
  fields.type('1');
  movie.pointer.moveTo([56, 10]);
  movie.pointer.down();
  movie.pointer.moveTo([31, 10]);
  movie.pointer.up();
  expect(field.selection).toEqual({ anchor: 6, caret: 3, start: 3, end: 6 });
  fields.type('2');
  expect(field.text).toBe('a1b2f');
  movie.pointer.click([200, 100]);
  fields.type('3');
  expect([field.text, field.selection]).toEqual(['a1b2f', undefined]);
});

test('keys move through lines and delete whole characters', () => {
  const { field, fields } = editing({ multiline: true });
  fields.type('abc\nd😀');
  fields.press('Backspace');
  fields.press('ArrowUp');
  fields.press('End', { shift: true });
  fields.press('Delete');
  fields.press('Home');
  fields.press('Enter');
  expect(field.text).toBe('\ra\rd');
});

test('the field scrolls to keep the caret in sight', () => {
  const { field, fields } = editing({ multiline: true });
  fields.type('a\nb\nabcdefghijkl');
  expect([field.scroll, field.hscroll]).toEqual([2, 20]);
  fields.press('PageUp');
  expect([field.scroll, field.hscroll]).toEqual([1, 10]);
});

test('limits bind the user and not scripts, and a full field announces no change', () => {
  const { field, fields } = editing({ maxChars: 3, restrict: '0-9' });
  const heard: string[] = [];
  field.onChanged = () => heard.push(field.text);
  for (const typed of ['1\n', 'x', '2y345', '6']) fields.type(typed);
  field.text = 'anything';
  expect(heard).toEqual(['1', '1', '123']);
});

test('a dynamic field cannot be edited', () => {
  const { field, fields } = editing({ input: false, text: 'abc' });
  fields.type('x');
  fields.press('Backspace');
  expect([fields.focused, field.text]).toEqual([field, 'abc']);
});

test('a password is laid out as stars', () => {
  const { field } = editing({ password: true, text: 'ab' });
  expect(field.layout.lines[0].letters.map(({ character }) => character)).toEqual(['*', '*']);
});

test.each([
  ['A-C', 'abd1', 'AB'],
  ['^0-9', 'a1-', 'a-'],
  ['a-z^m-p^o', 'lmo', 'l'],
  ['0-9\\-\\^', '1-^\\', '1-^'],
  ['0-9.-', '1.-', '1.'],
])('restrict %j makes %j into %j', (restrict, typed, left) => {
  expect(restricted(typed, restrict)).toBe(left);
});

test('a field hides a button from the pointer only if it is selectable', () => {
  const targetUnder = (selectable: boolean) =>
    play([{ symbol: button }, { symbol: fieldSymbol({ selectable }) }]).root.targetAt(5, 5)?.symbol;
  expect([targetUnder(true)?.kind, targetUnder(false)?.kind]).toEqual(['textField', 'button']);
});

test('a link shows the hand, and is followed when it is clicked', () => {
  const { movie, fields } = playField({
    html: true,
    selectable: false,
    text: 'a<a href="x">b</a>',
  });
  const followed: string[] = [];
  fields.onLink = (url) => followed.push(url);
  for (const x of [5, 15, 50]) movie.pointer.click([x, 10]);
  movie.pointer.moveTo([15, 10]);
  expect([followed, movie.pointer.wantsHandCursor]).toEqual([['x'], true]);
});

describe('Tab', () => {
  function form() {
    const symbol = fieldSymbol({ input: true, text: 'abc' });
    const movie = play([
      { symbol: button, name: 'ok', y: 100 },
      { symbol, name: 'right', x: 150 },
      { symbol, name: 'left', y: 5 },
      { symbol: fieldSymbol(), name: 'label', y: 50 },
    ]);
    const visit = () =>
      movie.use(focus).tab() ? [movie.use(focus).target!._name, ...visit()] : [];
    return { movie, visit, child: (name: string) => movie.root.child(name)! };
  }

  test('goes across and down through input fields and buttons, and then lets go', () => {
    expect(form().visit()).toEqual(['left', 'right', 'ok']);
  });

  test('follows tabIndex once any instance has one', () => {
    const { visit, child } = form();
    [child('ok').tabIndex, child('right').tabIndex] = [1, 2];
    expect(visit()).toEqual(['ok', 'right']);
  });

  test('tells both ends, selects the text, and lets Enter press a button', () => {
    const { movie, child } = form();
    const heard: string[] = [];
    child('left').onKillFocus = (next) => heard.push(`to ${next?._name}`);
    child('right').onSetFocus = (last) => heard.push(`from ${last?._name}`);
    child('ok').onRelease = () => heard.push('ok');
    const fields = movie.use(textFields);
    fields.press('Tab');
    fields.press('Tab');
    expect(fields.focused?.selection).toMatchObject({ start: 0, end: 3 });
    fields.press('Tab');
    fields.press('Enter');
    expect(heard).toEqual(['to right', 'from left', 'ok']);
  });
});
