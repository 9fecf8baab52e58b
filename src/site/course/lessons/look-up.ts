/** A piece of ActionScript, and its equivalents. One that is left out has none. */
export interface Entry {
  readonly flash: string;
  readonly runtime?: string;
  readonly stock?: string;
  readonly note?: string;
  /** The id of the lesson that teaches it. */
  readonly lesson?: string;
}

export const LOOK_UP: Readonly<Record<string, readonly Entry[]>> = {
  Playheads: [
    {
      flash: 'stop()',
      runtime: 'clip.stop()',
      stock: 'this.stop()',
      note: 'Children keep playing.',
      lesson: 'nested',
    },
    { flash: 'mc.play()', runtime: 'mc.play()', stock: 'mc.play()' },
    {
      flash: 'mc.gotoAndStop(3)',
      runtime: 'mc.gotoAndStop(3)',
      stock: 'mc.gotoAndStop(2)',
      note: 'CreateJS counts from 0.',
      lesson: 'frames',
    },
    {
      flash: 'mc.gotoAndPlay("Win")',
      runtime: "mc.gotoAndPlay('Win')",
      stock: "mc.gotoAndPlay('Win')",
      note: 'CreateJS minds a label’s case, and runs the frame’s script inside the call.',
      lesson: 'queue',
    },
    { flash: 'mc._currentframe', runtime: 'mc._currentframe', stock: 'mc.currentFrame + 1' },
    { flash: 'mc._totalframes', runtime: 'mc._totalframes', stock: 'mc.totalFrames' },
    {
      flash: 'mc.nextFrame()',
      runtime: 'mc.nextFrame()',
      stock: 'mc.gotoAndStop(Math.min(mc.currentFrame + 1, mc.totalFrames - 1))',
      note: 'Flash never wraps here.',
    },
    {
      flash: 'mc.prevFrame()',
      runtime: 'mc.prevFrame()',
      stock: 'mc.gotoAndStop(Math.max(mc.currentFrame - 1, 0))',
    },
    {
      flash: 'mc.onEnterFrame = f',
      runtime: 'mc.onEnterFrame = f',
      stock: "mc.on('tick', f)",
      note: 'A second assignment replaces the first; a second listener does not.',
    },
    {
      flash: 'delete mc.onEnterFrame',
      runtime: 'delete mc.onEnterFrame',
      stock: "mc.removeAllEventListeners('tick')",
      note: 'To remove one listener, pass `off` what `on` returned.',
      lesson: 'as3',
    },
    {
      flash: 'onClipEvent (enterFrame) { _x += 2; }',
      runtime: "{ symbol, onClipEvent: { enterFrame: 'move' } }",
      stock: "mc.on('tick', () => (mc.x += 2))",
      note: 'The placement names a script, which is handed the instance: `move = (mc) => (mc._x += 2)`.',
    },
    {
      flash: 'onClipEvent (load) { _x += 2; }',
      runtime: "{ symbol, onClipEvent: { load: 'move' } }",
      stock: 'mc.x += 2',
      note: 'CreateJS has no such event: write it on the frame that places the clip.',
    },
  ],
  Properties: [
    {
      flash: 'mc._x = 10.07',
      runtime: 'mc._x = 10.07',
      stock: 'mc.x = 10.05',
      note: 'Flash keeps twentieths of a pixel, and stops tweening a clip once a script moves it.',
    },
    { flash: 'mc._y = 20', runtime: 'mc._y = 20', stock: 'mc.y = 20' },
    { flash: 'mc._xscale = 50', runtime: 'mc._xscale = 50', stock: 'mc.scaleX = 0.5' },
    { flash: 'mc._yscale = 50', runtime: 'mc._yscale = 50', stock: 'mc.scaleY = 0.5' },
    {
      flash: 'mc._width',
      runtime: 'mc._width',
      stock: 'mc.getTransformedBounds().width',
      note: 'Likewise `_height`. CreateJS cannot measure a Shape: tell it with `setBounds` first.',
    },
    {
      flash: 'mc._rotation = 90',
      runtime: 'mc._rotation = 90',
      stock: 'mc.rotation = 90',
      note: 'Flash folds it into -180 to 180.',
    },
    {
      flash: 'mc._alpha = 50',
      runtime: 'mc._alpha = 50',
      stock: 'mc.alpha = 0.5',
      note: 'At 0, CreateJS also stops clicks.',
      lesson: 'buttons',
    },
    { flash: 'mc._visible = false', runtime: 'mc._visible = false', stock: 'mc.visible = false' },
    {
      flash: 'score.text = n',
      runtime: "textField(clip, 'score').text = String(n)",
      stock: 'this.score.text = n',
    },
  ],
  'Names and variables': [
    {
      flash: 'gui',
      runtime: "clip.clip('gui')",
      stock: 'this.gui',
      note: 'On CreateJS a new clip has not placed its children yet.',
      lesson: 'children',
    },
    {
      flash: 'step = 0',
      runtime: 'clip.vars.step = 0',
      stock: 'this.step = 0',
      note: 'In a listener, `this` is no longer this clip.',
      lesson: 'scope',
    },
    {
      flash: '_root.step',
      runtime: 'clip._root.vars.step',
      stock: 'root.step',
      note: 'Keep your own `root`. Animate calls it `exportRoot`.',
    },
    { flash: 'mc._parent', runtime: 'mc._parent', stock: 'mc.parent' },
    { flash: 'mc._name', runtime: 'mc._name', stock: 'mc.name' },
    {
      flash: 'this["dian" + i]._x = 0',
      runtime: "clip.clip('dian' + i)?.set({ _x: 0 })",
      stock: "this.getChildByName('dian' + i)?.set({ x: 0 })",
      note: 'ActionScript never throws for a missing clip.',
      lesson: 'silence',
    },
    {
      flash: 'random(4)',
      runtime: 'clip.movie.random(4)',
      stock: 'Math.floor(Math.random() * 4)',
      note: 'Pass `random` to `new Movie` to fix the dice in a test.',
    },
    {
      flash: 'trace("hello")',
      runtime: "clip.movie.trace('hello')",
      stock: "console.log('hello')",
      note: 'The movie’s `trace` listener hears it.',
    },
  ],
  'Making and removing clips': [
    {
      flash: 'attachMovie("piece", "a", 5)',
      runtime: "clip.attachMovie('piece', 'a', 5)",
      stock: "this.addChild(new lib.piece()).name = 'a'",
      note: 'A depth orders, and evicts. List the symbol in `exports`.',
      lesson: 'depths',
    },
    {
      flash: 'mc.duplicateMovieClip("b", 6)',
      runtime: "mc.duplicateMovieClip('b', 6)",
      note: 'A CreateJS MovieClip cannot be cloned: make a new one.',
    },
    {
      flash: 'attachMovie("piece", "a", getNextHighestDepth())',
      runtime: "clip.attachMovie('piece', 'a', clip.getNextHighestDepth())",
      stock: "this.addChild(new lib.piece()).name = 'a'",
      note: '`addChild` always puts a child on top.',
    },
    {
      flash: 'mc.swapDepths(gui)',
      runtime: "mc.swapDepths(clip.clip('gui'))",
      stock: 'this.swapChildren(mc, this.gui)',
      note: 'CreateJS puts timeline children back on the next frame.',
    },
    {
      flash: 'mc.removeMovieClip()',
      runtime: 'mc.removeMovieClip()',
      stock: 'mc.parent.removeChild(mc)',
      note: 'Flash ignores it for a clip that the timeline placed.',
    },
  ],
  'Mouse and keys': [
    {
      flash: 'on (release) { play(); }',
      runtime: "{ symbol, on: { release: 'play' } }",
      stock: "mc.on('click', () => mc.play())",
      note: 'The placement names a script. On a clip it runs as that clip; on a button, as the clip that holds the button.',
      lesson: 'scope',
    },
    {
      flash: 'on (press) { play(); }',
      runtime: "{ symbol, on: { press: 'play' } }",
      stock: "mc.on('mousedown', () => mc.play())",
    },
    {
      flash: 'mc.onRelease = f',
      runtime: 'mc.onRelease = f',
      stock: "mc.on('click', f)",
      note: '`on` makes `this` the clip, as Flash does, and `addEventListener` does not. CreateJS events bubble; Flash’s button events do not.',
    },
    {
      flash: 'mc.onPress = f',
      runtime: 'mc.onPress = f',
      stock: "mc.on('mousedown', f)",
    },
    {
      flash: 'mc.onRollOver = f',
      runtime: 'mc.onRollOver = f',
      stock: "mc.on('rollover', f)",
      note: 'CreateJS sends it only after `stage.enableMouseOver()`.',
    },
    { flash: 'mc.onRollOut = f', runtime: 'mc.onRollOut = f', stock: "mc.on('rollout', f)" },
    {
      flash: 'mc.enabled = false',
      runtime: 'mc.enabled = false',
      stock: "mc.removeAllEventListeners('click'); mc.on('click', () => {})",
      note: 'A disabled clip still takes the click. With `mouseEnabled = false`, or with no listener, the click falls through to what lies beneath.',
    },
    {
      flash: 'mc.useHandCursor = true',
      runtime: 'mc.useHandCursor = true',
      stock: "mc.cursor = 'pointer'",
      note: 'This too needs `enableMouseOver`.',
    },
    {
      flash: 'mc.hitTest(80, 40, true)',
      runtime: 'mc.hitTest(80, 40, true)',
      stock: 'const at = root.localToLocal(80, 40, mc); mc.hitTest(at.x, at.y)',
      note: 'Flash takes `_root`’s coordinates. CreateJS takes the clip’s own, and reads pixels. `globalToLocal` would start from canvas pixels, which differ once the stage is scaled.',
    },
    {
      flash: '_root._xmouse',
      runtime: 'clip._root._xmouse',
      stock: 'root.globalToLocal(stage.mouseX, stage.mouseY).x',
      note: 'Likewise `_ymouse`. `mouseX` is in canvas pixels.',
    },
    {
      flash: 'Key.isDown(Key.LEFT)',
      runtime: 'clip.movie.use(keys).isDown(37)',
      note: 'List `keys` in the movie’s `features`. CreateJS has no keyboard: keep a set of held keys, from the page’s `keydown` and `keyup` events.',
    },
  ],
  'Drawing and sound': [
    {
      flash: 'beginFill(0xFF0000); lineTo(9, 0); lineTo(0, 9); endFill()',
      runtime: "penOf(clip).beginFill('#ff0000').lineTo(9, 0).lineTo(0, 9).endFill()",
      stock:
        "this.addChild(new createjs.Shape()).graphics.beginFill('#f00').moveTo(0, 0).lineTo(9, 0).lineTo(0, 9).endFill()",
    },
    {
      flash: 's = new Sound(); s.attachSound("win"); s.start()',
      runtime: "clip.movie.startSound('win')",
      stock: "createjs.Sound.play('win')",
      note: 'Silent until the visitor’s first gesture.',
      lesson: 'browser',
    },
  ],
  'ActionScript 3: use plain EaselJS': [
    {
      flash: 'new Sprite()',
      stock: 'new createjs.Container()',
      note: 'A Container has children and a Shape has `graphics`. A Sprite had both.',
    },
    { flash: 'g.lineStyle(6, 0x666666)', stock: "g.setStrokeStyle(6).beginStroke('#666666')" },
    {
      flash: 'mc.addEventListener(MouseEvent.CLICK, this.f)',
      stock: "this.f = this.f.bind(this); mc.addEventListener('click', this.f)",
      note: 'Methods are not bound. Keep the bound one, to remove it.',
      lesson: 'as3',
    },
    {
      flash: 'new TextField()',
      stock: "new createjs.Text('Your turn', '16px sans-serif')",
      note: 'For typing, use an HTML input.',
    },
  ],
};
