// Which keys an import puts on a touch pad.
import { stillClip } from '../../../src/runtime';
import { writePad } from '../../../src/workshop/pad';
import { importMovie } from '../../../src/workshop/project';
import { clipOf } from '../../runtime/actionscript/play';
import { fieldSymbol } from '../../runtime/features/text/movies';
import { filesOf, swf } from '../project/titles';

const ARROWS = `{ up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' }`;
const MOVES = ['UP', 'LEFT', 'DOWN', 'RIGHT']
  .map((key) => `if (Key.isDown(Key.${key})) go("${key}");`)
  .join('');

async function padOf(bytes: Uint8Array, options = {}) {
  const { files } = await importMovie(bytes, options);
  const source = files.get('src/touch-pad.ts') as string | undefined;
  expect(String(files.get('src/port.ts')).includes('touchPad')).toBe(source !== undefined);
  const part = (pattern: RegExp) => pattern.exec(source)?.[1] ?? '';
  return (
    source &&
    [
      /^ {2}left: \[(.*)\]/m,
      /^ {2}right: \[(.*)\]/m,
      /more: \[(.*)\]/,
      /also reads (.*), which/,
    ].map(part)
  );
}

const beside = (symbol) => ({ root: clipOf('main', { script: 'main', place: [{ symbol }] }) });

test.each([
  ['arrows and an action', `${MOVES} if (Key.isDown(32)) jump();`, [ARROWS, `'Space'`, '', '']],
  [
    'WASD that does what the arrows do',
    `if (Key.isDown(37) || Key.isDown(65)) x--; if (Key.isDown(39)) x++; if (Key.isDown(68)) x++;`,
    [`{ left: 'ArrowLeft', right: 'ArrowRight' }`, '', '', `'a', 'd'`],
  ],
  [
    'WASD for the other hand',
    `${MOVES} if (Key.isDown(65)) x--; if (Key.isDown(68)) x++;`,
    [`{ left: 'a', right: 'd' }`, ARROWS, '', ''],
  ],
  [
    'a listener that switches on the code',
    `onKeyDown = function () { var k = Key.getCode(); switch (k) { case 90: case 74: fire(); break; case 80: pause(); } };`,
    ['', `'z'`, `'p'`, `'j'`],
  ],
  [
    'keys in variables, an object and a parameter',
    `var keys = { fire: 88 }; jumpKey = Key.SPACE; function held(code) { return Key.isDown(code); }
     if (held(keys.fire)) fire(); if (held(_root.jumpKey)) jump(); function other(code) {} other(77);`,
    ['', `'Space', 'x'`, '', ''],
  ],
  [
    'a table of held keys',
    `down = []; onKeyDown = function () { down[Key.getCode()] = true; }; if (down[17]) fire(); lives[66] = 1;`,
    ['', `'Control'`, '', ''],
  ],
  ['a typed sign', `if (Key.getAscii() == 43) zoom();`, ['', `'+'`, '', '']],
  [
    'cheats',
    `${MOVES} if (Key.isDown(37)) { if (Key.isDown(76)) lives = 9; } if (debugMode && Key.isDown(78)) skip();
     if (Key.isDown(16) && Key.isDown(38)) run(); if (Key.isDown(81)) quit();`,
    [ARROWS, `'Shift'`, `'q'`, `'l', 'n'`],
  ],
  ['no keys', 'trace(1);', undefined],
  ['the mouse button alone', 'if (Key.isDown(1)) fire();', undefined],
  ['a loop over every key', 'for (var i = 65; i < 91; i++) if (Key.isDown(i)) any();', undefined],
])('%s', async (_, script, expected) => {
  expect(await padOf(swf(script))).toEqual(expected);
});

test('keyPress handlers count, and so do the keys of a loaded SWF', async () => {
  const on = { 'keyPress <Enter>': 'start' };
  const root = clipOf('main', { script: 'main', place: [{ symbol: stillClip('a', {}), on }] });
  const files = filesOf({ files: { 'level.swf': swf(MOVES) } });
  const main = swf('', { root, scripts: { start: 'play();' } });
  expect(await padOf(main, { files })).toEqual([ARROWS, `'Enter'`, '', '']);
});

test('a key that the movie tells of gets a button, and Enter in a form gets no pad', async () => {
  const script = `${MOVES} if (Key.isDown(82)) reload(); if (Key.isDown(70)) rate();`;
  const told = swf(script, beside(fieldSymbol({ text: 'Press R to reload' })));
  expect(await padOf(told)).toEqual([ARROWS, `'r'`, `'f'`, '']);
  const form = swf('if (Key.isDown(13)) send();', beside(fieldSymbol({ input: true })));
  expect(await padOf(form)).toBeUndefined();
});

test('the keys of ActionScript 3 are found in its translation', () => {
  const source = `export class Hero {
  static FIRE: uint = 88;
  onKey(event: KeyboardEvent): void {
    switch (event.keyCode) {
      case Keyboard.LEFT:
      case Keyboard.A:
        this.vx = -5;
        break;
      case 39:
      case 68:
        this.vx = 5;
    }
    switch (this.level) {
      case 66:
    }
    if (event.keyCode === Keyboard.SPACE || event.keyCode === 90) this.jump();
    if (this.keys[Hero.FIRE]) this.fire();
  }
}`;
  const files = new Map([['classes/Hero.ts', source]]);
  writePad([], files);
  expect(files.get('src/touch-pad.ts')).toContain(
    `left: [{ left: 'ArrowLeft', right: 'ArrowRight' }],\n  right: ['Space', 'x'],`,
  );
  expect(files.get('src/touch-pad.ts')).toContain(`also reads 'a', 'd', 'z', which`);
});
