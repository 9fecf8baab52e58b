import { type ButtonSymbol, rect, shape, stillClip } from '../../../src/runtime';
import { keys, textFields } from '../../../src/runtime/features';
import {
  type DisplayObject,
  Event,
  EventDispatcher,
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
  type SimpleButton,
  Sprite,
  TextField,
  type TextEvent,
  get,
  textFields as flashFields,
} from '../../../src/runtime/flash';
import { play, square } from './playing';

const panel = stillClip('panel', { place: [{ symbol: square, name: 'knob', x: 10 }] });

function playPanel() {
  const played = play({
    root: stillClip('main', { place: [{ symbol: panel, name: 'panel', y: 10 }] }),
  });
  const outer = get(played.root, 'panel') as Sprite;
  const heard: string[] = [];
  const hear = (object: DisplayObject, ...types: string[]) => {
    for (const type of types)
      object.addEventListener(type, (event: Event) => heard.push(`${type} ${event.target.name}`));
  };
  return { ...played, outer, knob: get(outer, 'knob') as Sprite, heard, hear };
}

test('an event is captured on its way down, and bubbles until it is stopped', () => {
  const { root, stage, outer, knob } = playPanel();
  const phases: string[] = [];
  for (const object of [stage, root, outer, knob]) {
    for (const captures of [true, false])
      object.addEventListener(
        'ping',
        (event: Event) => phases.push(`${object.name} ${event.eventPhase}`),
        captures,
      );
  }
  root.addEventListener('ping', (event: Event) => event.stopPropagation());
  knob.dispatchEvent(new Event('ping', true));
  expect(phases).toEqual(['null 1', 'root1 1', 'panel 1', 'knob 2', 'panel 3', 'root1 3']);
});

test('listeners go by priority, and one that is added twice is called once', () => {
  play();
  const [source, calls] = [new EventDispatcher(), [] as string[]];
  const usual = () => calls.push('usual');
  source.addEventListener('ping', usual);
  source.addEventListener('ping', usual);
  source.addEventListener('ping', () => calls.push('urgent'), false, 1);
  source.dispatchEvent(new Event('ping'));
  expect(calls).toEqual(['urgent', 'usual']);
});

test('a click goes to the innermost sprite, and a roll to each holder that is entered', () => {
  const { movie, stage, outer, heard, hear } = playPanel();
  hear(stage, 'mouseOver', 'mouseDown', 'mouseUp', 'click', 'mouseOut', 'mouseLeave');
  hear(outer, 'rollOver', 'rollOut');
  const places: number[] = [];
  stage.addEventListener('click', (event: MouseEvent) => places.push(event.localX, event.stageX));
  movie.pointer.click([15, 15]);
  expect(heard).toEqual([
    ...['rollOver panel', 'mouseOver knob', 'mouseDown knob', 'mouseUp knob', 'click knob'],
    ...['mouseOut knob', 'rollOut panel', 'mouseLeave null'],
  ]);
  expect(places).toEqual([5, 15]);
});

test('a click that invalidates the stage is rendered at once, before the next frame', () => {
  const { movie, stage, knob, heard, hear } = playPanel();
  knob.addEventListener('click', () => stage.invalidate());
  hear(knob, 'render', 'enterFrame');
  movie.pointer.click([15, 15]);
  expect(heard).toEqual(['render knob']);
});

test('mouseChildren and mouseEnabled pass a click to the holder, or to what lies beneath', () => {
  const { movie, root, stage, outer, heard, hear } = playPanel();
  hear(stage, 'click');
  const beneath = root.addChildAt(Object.assign(new Sprite(), { name: 'beneath' }), 0);
  beneath.graphics.beginFill(0);
  beneath.graphics.drawRect(0, 0, 50, 50);
  outer.mouseChildren = false;
  movie.pointer.click([15, 15]);
  outer.mouseEnabled = false;
  movie.pointer.click([15, 15]);
  expect(heard).toEqual(['click panel', 'click beneath']);
});

test('a button shows the state that goes with the pointer, and is hit by its hit area', () => {
  const box = (size: number) => [shape(rect(0, 0, size, size), '#000000')];
  const symbol: ButtonSymbol = {
    kind: 'button',
    name: 'b',
    up: box(1),
    over: box(2),
    down: box(3),
    hit: box(40),
  };
  const { movie, root } = play({ root: stillClip('main', { place: [{ symbol, name: 'go' }] }) });
  const button = get(root, 'go') as SimpleButton;
  const widths = [button.width];
  for (const act of [() => movie.pointer.moveTo([30, 30]), () => movie.pointer.down()]) {
    act();
    widths.push(button.width);
  }
  expect([widths, movie.pointer.wantsHandCursor]).toEqual([[1, 2, 3], true]);
});

test('keys go to what has the focus, which it loses when it leaves', () => {
  const { movie, root, stage, outer, knob } = playPanel();
  const heard: unknown[] = [];
  stage.addEventListener('keyDown', (event: KeyboardEvent) =>
    heard.push([event.target.name, event.keyCode]),
  );
  stage.focus = knob;
  movie.use(keys).down(37);
  root.removeChild(outer);
  movie.use(keys).down(39);
  expect(heard).toEqual([
    ['knob', 37],
    [null, 39],
  ]);
});

test('typing can be refused, and is told of as a change', () => {
  const { movie, root, stage } = play();
  const field = root.addChild(Object.assign(new TextField(), { type: 'input' }));
  const changes: string[] = [];
  field.addEventListener(
    'textInput',
    (event: TextEvent) => event.text === 'x' && event.preventDefault(),
  );
  root.addEventListener('change', () => changes.push(field.text));
  stage.focus = field;
  for (const letter of 'axb') movie.use(textFields).type(letter);
  expect(changes).toEqual(['a', 'ab']);
});

test('a press gives a field the focus and its caret, and takes them away unless a listener objects', () => {
  const { movie, root, stage } = play({
    root: stillClip('main', { place: [{ symbol: panel, y: 60 }] }),
    features: [flashFields],
  });
  const field = root.addChild(Object.assign(new TextField(), { type: 'input', height: 20 }));
  field.text = 'ab';
  movie.pointer.click([90, 10]);
  expect([stage.focus, field.selectionBeginIndex]).toEqual([field, 2]);

  const object = (event: Event) => event.preventDefault();
  stage.addEventListener('mouseFocusChange', object);
  movie.pointer.click([15, 65]);
  expect(stage.focus).toBe(field);

  stage.removeEventListener('mouseFocusChange', object);
  movie.pointer.click([15, 65]);
  expect(stage.focus).toBeNull();
});

test('Tab asks before it moves the focus, and a listener may move it elsewhere', () => {
  const { movie, root, stage } = play({ features: [flashFields] });
  const [first, second, third] = [0, 30, 60].map((y) =>
    root.addChild(Object.assign(new TextField(), { type: 'input', y })),
  );
  movie.use(textFields).press('Tab');
  expect(stage.focus).toBe(first);
  const asked: unknown[] = [];
  first.addEventListener('keyFocusChange', (event: FocusEvent) => {
    asked.push(event.relatedObject, event.keyCode);
    event.preventDefault();
    stage.focus = third;
  });
  movie.use(textFields).press('Tab');
  expect(asked[0]).toBe(second);
  expect([asked[1], stage.focus === third]).toEqual([9, true]);
});
