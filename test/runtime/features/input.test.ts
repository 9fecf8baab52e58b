import {
  dropTargetOf,
  keys,
  mouse,
  startDrag,
  stopDrag,
  timers,
} from '../../../src/runtime/features';
import { stillClip } from '../../../src/runtime/symbols/symbol';
import { SQUARE, clip, holding, play } from '../timeline/movies';

const box = stillClip('box', { draw: SQUARE });
const playWith = (features, root) => play(root, {}, [], {}, { features });

describe('keys', () => {
  test('clip events come first, then listeners, then the lowest keyPress alone', () => {
    const handlers = (name) => ({
      onClipEvent: { keyDown: `say ${name} down`, keyUp: `say ${name} up` },
      on: { 'keyPress <Left>': `say ${name} left`, 'keyPress a': `say ${name} a` },
    });
    const layers = ['top', 'low'].map((name) => holding(box, name, 1, handlers(name)));
    const { movie, take } = playWith([keys], clip('root', 1, ...layers));
    const Key = movie.use(keys);
    Key.addListener({ onKeyDown: () => movie.trace(`${Key.getCode()} ${Key.getAscii()}`) });

    expect(Key.down(Key.LEFT)).toBe(true);
    expect(take()).toEqual(['low down', 'top down', '37 0', 'low left']);
    expect([Key.down(65, 97), Key.down(65, 65)]).toEqual([true, false]);
    expect(take().filter((note) => !note.endsWith('down'))).toEqual(['65 97', 'low a', '65 65']);
    Key.up(Key.LEFT);
    expect([take(), Key.isDown(Key.LEFT), Key.isDown(65)]).toEqual([
      ['low up', 'top up'],
      false,
      true,
    ]);
  });

  test('a keyPress handler makes a clip take the pointer, as any on() does', () => {
    const { movie } = playWith(
      [keys],
      clip('root', 1, holding(box, 'a', 1, { on: { 'keyPress a': 'stop' } })),
    );
    movie.pointer.moveTo([5, 5]);
    expect(movie.pointer.wantsHandCursor).toBe(true);
  });
});

describe('mouse', () => {
  test('every clip hears a press, the highest first, before listeners and buttons', () => {
    const low = { onClipEvent: { mouseDown: 'say low' }, on: { press: 'say press' } };
    const layers = [holding(box, 'top', 1, { x: 50 }), holding(box, 'low', 1, low)];
    const { movie, root, take } = playWith([mouse], clip('root', 1, ...layers));
    root.clip('top')!.onMouseDown = () => movie.trace('top');
    const listener = { onMouseDown: () => movie.trace('listener') };
    movie.use(mouse).addListener(listener);
    movie.pointer.click([5, 5]);
    expect(take()).toEqual(['top', 'low', 'listener', 'press']);
    movie.use(mouse).removeListener(listener);
    movie.pointer.click([30, 30]);
    expect(take()).toEqual(['top', 'low']);
  });

  test('_xmouse is in the clip’s own space, and stays when the pointer leaves', () => {
    const { movie, root } = play(clip('root', 1, holding(box, 'a', 1, { x: 10, scaleX: 2 })));
    movie.pointer.moveTo([30, 7]);
    movie.pointer.moveTo(undefined);
    expect(root.child('a')).toMatchObject({ _xmouse: 10, _ymouse: 7 });
  });
});

describe('dragging', () => {
  function scene() {
    const { movie, root } = play(
      clip('root', 1, holding(box, 'card'), holding(box, 'bin', 1, { x: 60, y: 60 })),
    );
    movie.pointer.moveTo([3, 4]);
    const card = root.clip('card')!;
    const dragTo = (x, y) => (movie.pointer.moveTo([x, y]), [card._x, card._y]);
    return { movie, root, card, dragTo };
  }

  test('it keeps its grip, finds what is beneath, and lets go', () => {
    const { movie, root, card, dragTo } = scene();
    startDrag(card);
    expect([dragTo(33, 34), dropTargetOf(card), movie.pointer.takesPress]).toEqual([
      [30, 30],
      undefined,
      true,
    ]);
    dragTo(65, 65);
    stopDrag(movie);
    expect(dragTo(0, 0)).toEqual([62, 61]);
    expect(dropTargetOf(card)).toBe(root.clip('bin'));
  });

  test('it can lock to the centre, within limits given either way round', () => {
    const { card, dragTo } = scene();
    startDrag(card, true, { left: 50, top: 20, right: 10, bottom: 20 });
    expect([dragTo(30, 90), dragTo(99, 0)]).toEqual([
      [30, 20],
      [50, 20],
    ]);
  });
});

describe('timers', () => {
  test('they fire in order by the movie’s clock, which runs only while one is set', () => {
    const { movie, tick } = play(clip('root', 1));
    const clock = movie.use(timers);
    const id = clock.setInterval((word) => movie.trace(word), 300, 'slow');
    clock.setTimeout(() => movie.trace('once'), 450);
    expect([movie.isIdle, tick(11), clock.getTimer()]).toEqual([
      false,
      ['slow', 'once', 'slow', 'slow'],
      916,
    ]);
    clock.clearInterval(id);
    expect([movie.isIdle, tick(12)]).toEqual([true, []]);
  });

  test('getTimer loses no millisecond to rounding', () => {
    const stage = { frameRate: 24, features: [timers] };
    const { movie, tick } = play(clip('root', 1), {}, [], {}, stage);
    tick(195);
    expect(movie.use(timers).getTimer()).toBe(8125);
  });

  test('one is called ten times a frame at most, and may clear itself', () => {
    const { movie, tick } = play(clip('root', 1), {}, [], {}, { frameRate: 1, features: [timers] });
    const clock = movie.use(timers);
    let calls = 0;
    const id = clock.setInterval(
      () => (++calls === 15 ? clock.clearInterval(id) : movie.trace(calls)),
      0,
    );
    expect([tick().length, tick(5).length]).toEqual([10, 4]);
  });
});
