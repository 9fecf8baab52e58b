/** What to put round a row so that its effect shows. `§` stands for the row. */
export type Probe = string | { flash: string; runtime?: string; stock?: string };

const VALUE = 'trace(§)';
const CLIP = 'trace(nameOf(§))';
const onPress = (body: string) => ({
  flash: `mc.onPress = function () { ${body} }`,
  runtime: `mc.onPress = () => { ${body} }`,
  stock: `mc.on('mousedown', () => { ${body} })`,
});

/** With a field called `score`. Each player then traces something of its own. */
const inField = (flash: string, runtime = flash, stock = `this.${runtime}`) => ({
  flash: `createTextField("score", 9, 0, 0, 20, 20); score.html = true; score.text = "a"; §; trace(${flash})`,
  runtime: `const score = createTextField(clip, 'score', 9, 0, 0, 20, 20); score.html = true; score.text = 'a'; §; trace(${runtime})`,
  stock: `this.score = new createjs.Text('a'); §; trace(${stock})`,
});

/** Joins probes of which each player takes its own part. */
const all = (...parts: Probe[]) => {
  const join = (player: Player) => parts.map((part) => templateOf(part, player, '')).join('; ');
  return { flash: join('flash'), runtime: join('runtime'), stock: join('stock') };
};

/** Under the pointer's first place, so that a drag begins with no jump. */
const AT_POINTER = {
  flash: 'mc._x = 80; mc._y = 40',
  runtime: 'mc.set({ _x: 80, _y: 40 })',
  stock: 'mc.set({ x: 80, y: 40 })',
};
const onMouse = (event: 'Down' | 'Up', flash: string, runtime = flash, stock = runtime) => ({
  flash: `mc.onMouse${event} = function () { ${flash} }`,
  runtime: `clip.movie.use(mouse); mc.onMouse${event} = () => { ${runtime} }`,
  stock: `stage.on('stagemouse${event.toLowerCase()}', () => { ${stock} })`,
});
const DRAGGED = onMouse(
  'Down',
  'mc.startDrag(true)',
  'startDrag(mc, true)',
  "mc.drag = stage.on('stagemousemove', (e) => mc.set(root.globalToLocal(e.stageX, e.stageY)))",
);

/** The red and the blue that the grey of `mc` is shown in. */
const shade = `var t = new Color(mc).getTransform(); trace(Math.round(t.ra + t.rb) + " " + Math.round(t.ba + t.bb))`;
const SHADE = {
  flash: `§; ${shade}`,
  runtime: `§; ${shade}`,
  stock: `§; const [r, , b] = mc.cacheCanvas.getContext('2d').getImageData(5, 5, 1, 1).data; trace(r + ' ' + b)`,
};

/** Whether the main timeline shows anything at each point. */
const hitsAt = (...points: string[]) => {
  const tests = (test: string) => points.map((at) => `trace(${test.replace('@', at)})`).join('; ');
  return {
    flash: tests('hitTest(@, true)'),
    runtime: tests('clip.hitTest(@, true)'),
    stock: tests('this.hitTest(@)'),
  };
};

const TRIANGLE = {
  flash: 'beginFill(0); lineTo(9, 0); lineTo(0, 9); endFill()',
  runtime: "penOf(clip).beginFill('#000000').lineTo(9, 0).lineTo(0, 9).endFill()",
  stock: `const shape = this.addChild(new createjs.Shape());
    shape.graphics.beginFill('#000').moveTo(0, 0).lineTo(9, 0).lineTo(0, 9)`,
};

export const PROBES: Record<string, Probe> = {
  'mc._currentframe': VALUE,
  'mc._totalframes': VALUE,
  'delete mc.onEnterFrame': {
    flash: 'mc.onEnterFrame = f; §',
    runtime: 'mc.onEnterFrame = f; §',
    stock: "mc.on('tick', f); §",
  },
  'mc._width': { flash: VALUE, runtime: VALUE, stock: 'mc.setBounds(0, 0, 12, 12); trace(§)' },
  gui: CLIP,
  '_root.step': {
    flash: 'step = 5; trace(§)',
    runtime: 'clip.vars.step = 5; trace(§)',
    stock: 'this.step = 5; trace(§)',
  },
  'mc._parent': CLIP,
  'mc._name': VALUE,
  'random(4)': 'var rolled = []; for (var k = 0; k < 300; k++) rolled[§] = 1; trace(rolled.join())',
  // Flash says that an empty clip is on frame 0, so it goes before the clips are compared.
  'createEmptyMovieClip("c", 7)': {
    flash: '§; trace(nameOf(c._parent)); c.removeMovieClip()',
    runtime: "§; trace(nameOf(clip.clip('c')._parent)); clip.clip('c').removeMovieClip()",
    stock: "§; trace(nameOf(this.getChildByName('c').parent)); this.children.pop()",
  },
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
  'Mouse.hide()': {
    flash: '§; trace(Mouse.show() == Mouse.show())',
    runtime: '§; trace(clip.movie.use(mouse).show())',
    stock: "§; trace(stage.canvas.style.cursor !== 'none')",
  },
  'mc.startDrag(true)': all(AT_POINTER, onMouse('Down', '§')),
  'stopDrag()': all(AT_POINTER, DRAGGED, onMouse('Up', '§')),
  'eval(mc._droptarget)': all(AT_POINTER, DRAGGED, onMouse('Up', CLIP)),
  'Key.isDown(Key.LEFT)': {
    flash: 'mc.onEnterFrame = function () { trace(§) }',
    runtime: 'mc.onEnterFrame = () => trace(§)',
    stock: `const held = new Set();
      addEventListener('keydown', (event) => held.add(event.key));
      addEventListener('keyup', (event) => held.delete(event.key));
      mc.on('tick', () => trace(§))`,
  },
  // In Flash, a handler makes a button of its clip.
  'on (keyPress "<Left>") { play(); }': { flash: '§', stock: "mc.on('click', () => {}); §" },
  'Key.getCode()': {
    flash: 'Key.addListener({ onKeyDown: function () { trace(§) } })',
    runtime: 'clip.movie.use(keys).addListener({ onKeyDown: () => trace(§) })',
    stock: "addEventListener('keydown', (event) => trace(§))",
  },
  'gui.setMask(mc)': all(
    {
      flash: 'mc._x = mc._y = 0; gui._x = gui._y = 10',
      runtime: "mc._x = mc._y = 0; clip.clip('gui').set({ _x: 10, _y: 10 })",
      stock: 'mc.x = mc.y = 0; this.gui.x = this.gui.y = 10',
    },
    '§',
    hitsAt('5, 5', '11, 11', '13, 13'),
    // Flash hides a mask, and leaves `_visible` as it was.
    { flash: '', stock: 'mc.visible = true' },
  ),
  'new Color(mc).setRGB(0xCC0000)': SHADE,
  'new Color(mc).setTransform({ ra: 50, bb: 100 })': SHADE,
  'createTextField("score", 9, 5, 8, 80, 20)': {
    flash: '§; trace(score._x + " " + score._y)',
    runtime: "§; trace(clip.child('score')._x + ' ' + clip.child('score')._y)",
    stock: "§; trace(this.score.x + ' ' + this.score.y)",
  },
  'score.text = n': inField('score.text'),
  'score.variable = "step"': all(
    { flash: 'step = 5', runtime: 'clip.vars.step = 5', stock: 'this.step = 5' },
    inField('0', '0', '0'),
    onMouse('Up', 'trace(score.text)', undefined, 'trace(this.score.text)'),
  ),
  'score.htmlText = "<b>Go</b>"': inField('score.text + score.getTextFormat().bold'),
  'score.textColor = 0xCC0000': inField(
    '"#" + score.textColor.toString(16)',
    'score.textColor',
    'this.score.color',
  ),
  'score.setTextFormat(new TextFormat("Arial", 20))': inField(
    'score.getTextFormat().size + "px " + score.getTextFormat().font',
    undefined,
    'this.score.font',
  ),
  'score.type = "input"': inField('score.type == "input"', 'score.input'),
  'Selection.setFocus(score)': inField(
    'eval(Selection.getFocus())._name',
    'clip.movie.use(focus).target._name',
  ),
  'beginFill(0xFF0000); lineTo(9, 0); lineTo(0, 9); endFill()': all('§', hitsAt('2, 2', '8, 8')),
  'lineStyle(4, 0); curveTo(20, 0, 20, 20)': all('§', hitsAt('15, 5', '10, 10', '20, 21')),
  'clear()': all(TRIANGLE, '§', hitsAt('2, 2')),
  'clearInterval(id)': {
    flash: 'id = setInterval(f, 100); §',
    runtime: 'id = clip.movie.use(timers).setInterval(f, 100); §',
    stock: 'id = setInterval(f, 100); §',
  },
  'getTimer()': all('var began = §', onMouse('Up', 'trace(Math.round((§ - began) / 40))')),
  'Stage.width': VALUE,
  // Nothing can be heard here, so each player's own method is wrapped.
  's = new Sound(); s.attachSound("win"); s.start()': {
    flash: `var p = Sound.prototype; ASSetPropFlags(p, null, 0, 7);
      if (p.attachSound) p.attachSound = function (id) { this.wanted = id; };
      if (p.start) p.start = function () { trace("sound " + this.wanted); }; §`,
    runtime: `Sound = class extends Sound {
      start() { trace('sound ' + this.sound.name); }
    }; §`,
    stock:
      "const createjs = { Sound: { play: window.createjs.Sound.play && ((id) => trace('sound ' + id)) } }; §",
  },
  's.setVolume(50)': {
    flash: 's = new Sound(); §; trace(s.getVolume())',
    runtime: 's = new Sound(clip.movie); §; trace(s.getVolume())',
    stock: "s = createjs.Sound.createInstance('win'); §; trace(100 * s._volume)",
  },
};

export type Player = 'flash' | 'runtime' | 'stock';

function templateOf(probe: Probe, player: Player, otherwise: string): string {
  return typeof probe === 'string' ? probe : (probe[player] ?? otherwise);
}

/** A row's code for one player, inside a probe. */
export function probed(probe: Probe = '§', player: Player, code: string): string {
  // A declaration cannot stand where a value is wanted.
  const [, declaration = '', rest] = /^(const [^;]*;)?(.*)$/.exec(code)!;
  return declaration + templateOf(probe, player, '§').replaceAll('§', () => rest);
}
