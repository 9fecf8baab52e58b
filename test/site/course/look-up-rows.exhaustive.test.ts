import type { Page } from 'playwright-core';
import { LOOK_UP } from '../../../src/site/course/lessons/look-up';
import { useRuffle } from '../../support/ruffle';
import { INPUTS, playInRuffle, playOnRuntime, playOnStock, swfOf } from './look-up-players';

const ruffle = useRuffle();
const AS3 = 'ActionScript 3: use plain EaselJS';
const { [AS3]: as3Rows, ...as1Topics } = LOOK_UP;
const as1Rows = Object.values(as1Topics).flat();

/** What to put round a row so that its effect shows. `§` stands for the row. */
type Probe = string | { flash: string; runtime?: string; stock?: string };

const VALUE = 'trace(§)';
const CLIP = 'trace(nameOf(§))';
const onPress = (body: string) => ({
  flash: `mc.onPress = function () { ${body} }`,
  runtime: `mc.onPress = () => { ${body} }`,
  stock: `mc.on('mousedown', () => { ${body} })`,
});

const PROBES: Record<string, Probe> = {
  'mc._currentframe': VALUE,
  'mc._totalframes': VALUE,
  'delete mc.onEnterFrame': {
    flash: 'mc.onEnterFrame = f; §',
    runtime: 'mc.onEnterFrame = f; §',
    stock: "mc.on('tick', f); §",
  },
  'mc._width': { flash: VALUE, runtime: VALUE, stock: 'mc.setBounds(0, 0, 12, 12); trace(§)' },
  'score.text = n': {
    flash: 'createTextField("score", 9, 0, 0, 20, 20); §; trace(score.text)',
    runtime: "const field = createTextField(clip, 'score', 9, 0, 0, 20, 20); §; trace(field.text)",
    stock: 'this.score = new createjs.Text(); §; trace(this.score.text)',
  },
  gui: CLIP,
  '_root.step': {
    flash: 'step = 5; trace(§)',
    runtime: 'clip.vars.step = 5; trace(§)',
    stock: 'this.step = 5; trace(§)',
  },
  'mc._parent': CLIP,
  'mc._name': VALUE,
  'random(4)': 'var rolled = []; for (var k = 0; k < 300; k++) rolled[§] = 1; trace(rolled.join())',
  'mc.removeMovieClip()': { flash: 'mc.swapDepths(1); §', runtime: 'mc.swapDepths(1); §' },
  'mc.onRollOver = f': { flash: '§', stock: 'stage.enableMouseOver(1e-3); §' },
  'mc.onRollOut = f': { flash: '§', stock: 'stage.enableMouseOver(1e-3); §' },
  'mc.enabled = false': {
    flash: 'mc.onRelease = f; §',
    runtime: 'mc.onRelease = f; §',
    stock: "mc.on('click', f); §",
  },
  'mc.useHandCursor = true': {
    flash: `mc.useHandCursor = false; §; ${onPress('trace(mc.useHandCursor)').flash}`,
    runtime: `mc.useHandCursor = false; §; ${onPress('trace(mc.useHandCursor)').runtime}`,
    stock: `stage.enableMouseOver(1e-3); §; ${onPress("trace(stage.canvas.style.cursor === 'pointer')").stock}`,
  },
  'mc.hitTest(80, 40, true)': VALUE,
  '_root._xmouse': onPress(VALUE),
  'Key.isDown(Key.LEFT)': {
    flash: 'trace(§); trace(Key.LEFT == 37)',
    runtime: 'trace(§); clip.movie.use(keys).down(37); trace(§)',
  },
  'beginFill(0xFF0000); lineTo(9, 0); lineTo(0, 9); endFill()': {
    flash: '§; trace(hitTest(2, 2, true)); trace(hitTest(8, 8, true))',
    runtime: '§; trace(clip.hitTest(2, 2, true)); trace(clip.hitTest(8, 8, true))',
    stock: '§; trace(this.hitTest(2, 2)); trace(this.hitTest(8, 8))',
  },
  // Nothing can be heard here, so each player's own method is wrapped.
  's = new Sound(); s.attachSound("win"); s.start()': {
    flash: `var p = Sound.prototype; ASSetPropFlags(p, null, 0, 7);
      if (p.attachSound) p.attachSound = function (id) { this.wanted = id; };
      if (p.start) p.start = function () { trace("sound " + this.wanted); }; §`,
    stock: "createjs.Sound.play &&= (id) => trace('sound ' + id); §",
  },
};

function probed(row: string, player: 'flash' | 'runtime' | 'stock', code: string): string {
  const probe = PROBES[row] ?? '§';
  const template = typeof probe === 'string' ? probe : (probe[player] ?? '§');
  // A declaration cannot stand where a value is wanted.
  const [, declaration = '', rest] = /^(const [^;]*;)?(.*)$/.exec(code)!;
  return declaration + template.replaceAll('§', () => rest);
}

const inRuffle = (code: string) => ruffle.play(swfOf(code), playInRuffle, INPUTS);

let stockPage: Page;
const onStock = (code: string) => stockPage.evaluate(playOnStock, [code, INPUTS] as never);

beforeAll(async () => {
  stockPage = await ruffle.page().context().browser()!.newPage();
  for (const name of ['easeljs', 'tweenjs', 'soundjs']) {
    await stockPage.addScriptTag({ path: require.resolve(`${name}/lib/${name}.js`) });
  }
});

test('every probe belongs to a row', () => {
  expect(as1Rows.map(({ flash }) => flash)).toEqual(expect.arrayContaining(Object.keys(PROBES)));
});

test.each(as1Rows)('$flash does in Ruffle what its equivalents do', async (row) => {
  const expected = await inRuffle(probed(row.flash, 'flash', row.flash));
  // Or the comparison would show nothing.
  expect(expected).not.toEqual(await inRuffle(probed(row.flash, 'flash', 'undefined')));
  if (row.runtime) {
    expect({ runtime: playOnRuntime(probed(row.flash, 'runtime', row.runtime)) }).toEqual({
      runtime: expected,
    });
  }
  if (row.stock) {
    expect({ stock: await onStock(probed(row.flash, 'stock', row.stock)) }).toEqual({
      stock: expected,
    });
  }
});

test.each(as3Rows)('the equivalent of $flash runs on CreateJS', async ({ stock }) => {
  const account = await onStock(
    `const g = new createjs.Graphics(); this.f = f; ${stock}; trace('ran')`,
  );
  expect(account[0]).toBe('ran');
});

test('a method that is bound as the table says keeps its object, and can be removed', async () => {
  const { stock } = as3Rows.find(({ lesson }) => lesson === 'as3')!;
  const account = await onStock(`new (class Game {
    name = 'game';
    constructor() { let f; ${stock} }
    f() { trace(this.name); mc.removeEventListener('click', this.f); trace(mc.hasEventListener('click')); }
  })()`);
  expect(account).toEqual(expect.arrayContaining(['game', 'false']));
});
