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
      flash: 'stop(); play();',
      runtime: 'clip.stop(); clip.play();',
      stock: 'this.stop(); this.play();',
      note: 'Children keep playing.',
      lesson: 'nested',
    },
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
      flash: 'mc.onEnterFrame = f',
      runtime: 'mc.onEnterFrame = f',
      stock: "mc.addEventListener('tick', f)",
      note: 'A second assignment replaces the first; a second listener does not.',
    },
    {
      flash: 'delete mc.onEnterFrame',
      runtime: 'delete mc.onEnterFrame',
      stock: "mc.removeEventListener('tick', f)",
    },
  ],
  Properties: [
    {
      flash: 'mc._x = 10.07',
      runtime: 'mc._x = 10.07',
      stock: 'mc.x = 10.05',
      note: 'Flash keeps twentieths of a pixel, and stops tweening a clip once a script moves it.',
    },
    { flash: 'mc._xscale = 50', runtime: 'mc._xscale = 50', stock: 'mc.scaleX = 0.5' },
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
      runtime: "mc.clear(); mc.draw(text('7', [0, 0], { size: 12, color: '#000000' }))",
      stock: "this.score.text = '7'",
      note: 'Our runtime has no text fields: redraw a clip.',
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
      note: 'Inside a handler, `this` is another object.',
      lesson: 'scope',
    },
    {
      flash: '_root.step',
      runtime: 'clip._root.vars.step',
      stock: 'root.step',
      note: 'Keep your own `root`. Animate calls it `exportRoot`.',
    },
    { flash: 'mc._parent', runtime: 'mc._parent', stock: 'mc.parent' },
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
      flash: 'getNextHighestDepth()',
      runtime: 'clip.getNextHighestDepth()',
      stock: 'this.numChildren',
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
      flash: 'mc.onRelease = f',
      runtime: 'mc.onRelease = f',
      stock: "mc.addEventListener('click', f)",
      note: 'CreateJS events bubble; Flash’s button events do not.',
    },
    {
      flash: 'mc.onPress = f',
      runtime: 'mc.onPress = f',
      stock: "mc.addEventListener('mousedown', f)",
    },
    {
      flash: 'mc.onRollOver = f',
      runtime: 'mc.onRollOver = f',
      stock: "mc.addEventListener('rollover', f)",
      note: 'CreateJS sends it only after `stage.enableMouseOver()`.',
    },
    {
      flash: 'mc.enabled = false',
      runtime: 'mc.enabled = false',
      stock: 'mc.mouseEnabled = false',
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
      stock: 'const at = mc.globalToLocal(80, 40); mc.hitTest(at.x, at.y)',
      note: 'CreateJS takes the clip’s own coordinates, and reads pixels.',
    },
    {
      flash: '_root._xmouse',
      stock: 'stage.globalToLocal(stage.mouseX, stage.mouseY).x',
      note: '`mouseX` is in canvas pixels. With our `Player`, pass a pointer event to `player.viewport.pointOf`.',
    },
    {
      flash: 'Key.isDown(Key.LEFT)',
      note: 'Neither has a keyboard. Keep a set of held keys, from the page’s `keydown` and `keyup` events.',
    },
  ],
  'Drawing and sound': [
    {
      flash: 'beginFill(0xFF0000); lineTo(…)',
      runtime: "clip.draw(shape(rect(0, 0, 9, 9), '#ff0000'))",
      stock: "this.addChild(new createjs.Shape()).graphics.beginFill('#f00').drawRect(0, 0, 9, 9)",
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
      stock: "this.f = f.bind(this); mc.addEventListener('click', this.f)",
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
