import type { Topics } from './entry';

/** What `nine-stones/features` plays, and what nothing of ours does. */
const FETCHED_VARIABLES =
  "Object.fromEntries(new URLSearchParams(await (await fetch('level.txt')).text()))";

export const FEATURES: Topics = {
  'Mouse and dragging': [
    {
      flash: 'mc.onMouseDown = f',
      runtime: 'clip.movie.use(mouse); mc.onMouseDown = f',
      stock: "stage.on('stagemousedown', f, mc)",
      note: 'It is called wherever the pointer is. Likewise `onMouseUp` and `onMouseMove`.',
    },
    {
      flash: 'Mouse.addListener({ onMouseUp: f })',
      runtime: 'clip.movie.use(mouse).addListener({ onMouseUp: f })',
      stock: "stage.on('stagemouseup', f)",
      note: 'A listener also hears `onMouseWheel`, which is the canvas’s `wheel` event.',
    },
    {
      flash: 'Mouse.hide()',
      runtime: 'clip.movie.use(mouse).hide()',
      stock: "stage.canvas.style.cursor = 'none'",
      note: 'After `enableMouseOver`, set `stage.cursor` instead.',
    },
    {
      flash: 'mc.startDrag(true)',
      runtime: 'startDrag(mc, true)',
      stock:
        "mc.drag = stage.on('stagemousemove', (e) => mc.set(mc.parent.globalToLocal(e.stageX, e.stageY)))",
      note: 'Flash drags one clip at a time. Its four limits become `{ left, top, right, bottom }`.',
    },
    {
      flash: 'stopDrag()',
      runtime: 'stopDrag(clip.movie)',
      stock: "stage.off('stagemousemove', mc.drag)",
    },
    {
      flash: 'eval(mc._droptarget)',
      runtime: 'dropTargetOf(mc)',
      stock:
        'stage.getObjectsUnderPoint(stage.mouseX / stage.scaleX, stage.mouseY / stage.scaleY).find((art) => !mc.contains(art))?.parent',
      note: 'Flash gives a path, and the others the clip itself.',
    },
  ],
  Keys: [
    {
      flash: 'Key.isDown(Key.LEFT)',
      runtime: 'clip.movie.use(keys).isDown(37)',
      stock: "held.has('ArrowLeft')",
      note: 'List `keys` in the movie’s `features`. CreateJS has no keyboard: `held` is a Set of your own, to which the page’s `keydown` adds `event.key`, and from which `keyup` deletes it.',
    },
    {
      flash: 'Key.addListener({ onKeyDown: f })',
      runtime: 'clip.movie.use(keys).addListener({ onKeyDown: f })',
      stock: "addEventListener('keydown', f)",
      note: 'Likewise `onKeyUp`. Call `preventDefault()`, or the arrows also scroll the page.',
    },
    {
      flash: 'Key.getCode()',
      runtime: 'clip.movie.use(keys).getCode()',
      stock: 'event.keyCode',
      note: 'A letter has its capital’s code. `getAscii()` gives the character’s.',
    },
    {
      flash: 'on (keyPress "<Left>") { play(); }',
      runtime: "{ symbol, on: { 'keyPress <Left>': 'play' } }",
      stock: "addEventListener('keydown', (e) => e.key === 'ArrowLeft' && mc.play())",
      note: 'Flash stops listening when the button leaves the stage. A page does not.',
    },
  ],
  'Masks and colour': [
    {
      flash: 'gui.setMask(mc)',
      runtime: "setMask(clip.clip('gui'), mc)",
      stock:
        'this.gui.mask = mc.getChildAt(0).clone().set({ x: mc.x, y: mc.y }); mc.visible = false',
      note: 'An EaselJS mask is one Shape, and does not follow its clip.',
      lesson: 'masks',
    },
    {
      flash: 'new Color(mc).setRGB(0xCC0000)',
      runtime: 'new Color(mc).setRGB(0xcc0000)',
      stock: 'mc.filters = [new createjs.ColorFilter(0, 0, 0, 1, 204)]; mc.cache(0, 0, 12, 12)',
      note: 'A tint. The cache takes the clip’s bounds, and shows no change until `updateCache()`.',
      lesson: 'tints',
    },
    {
      flash: 'new Color(mc).setTransform({ ra: 50, bb: 100 })',
      runtime: 'new Color(mc).setTransform({ ra: 50, bb: 100 })',
      stock:
        'mc.filters = [new createjs.ColorFilter(0.5, 1, 1, 1, 0, 0, 100)]; mc.cache(0, 0, 12, 12)',
      note: 'Each channel’s `a` is a percentage, and its `b` is added.',
      lesson: 'tints',
    },
  ],
  'Text fields': [
    {
      flash: 'createTextField("score", 9, 5, 8, 80, 20)',
      runtime: "createTextField(clip, 'score', 9, 5, 8, 80, 20)",
      stock: "this.score = this.addChild(new createjs.Text('', '12px serif').set({ x: 5, y: 8 }))",
      note: 'A field cuts off what does not fit its box. A `createjs.Text` has no box.',
    },
    {
      flash: 'score.text = n',
      runtime: "textField(clip, 'score').text = String(n)",
      stock: 'this.score.text = n',
    },
    {
      flash: 'score.variable = "step"',
      runtime: "score.variable = 'step'",
      stock: "this.on('tick', () => (this.score.text = this.step))",
      note: 'The field shows the variable, and typing sets it, to a string.',
    },
    {
      flash: 'score.htmlText = "<b>Go</b>"',
      runtime: "score.htmlText = '<b>Go</b>'",
      note: 'Set `html` first. A `createjs.Text` has one style throughout.',
    },
    {
      flash: 'score.textColor = 0xCC0000',
      runtime: "score.textColor = '#cc0000'",
      stock: "this.score.color = '#cc0000'",
    },
    {
      flash: 'score.setTextFormat(new TextFormat("Arial", 20))',
      runtime: "score.setTextFormat({ font: 'Arial', size: 20 })",
      stock: "this.score.font = '20px Arial'",
      note: 'It is for the text that is there now, and `setNewTextFormat` for what comes later.',
    },
    {
      flash: 'score.type = "input"',
      runtime: 'score.input = true',
      note: '`onChanged` hears the typing. CreateJS has no input: lay an HTML one over the canvas, with `createjs.DOMElement`.',
    },
    {
      flash: 'Selection.setFocus(score)',
      runtime: 'clip.movie.use(focus).set(score)',
      note: '`Selection.setSelection(0, 2)` is `score.select(0, 2)`.',
    },
  ],
  Drawing: [
    {
      flash: 'beginFill(0xFF0000); lineTo(9, 0); lineTo(0, 9); endFill()',
      runtime: "penOf(clip).beginFill('#ff0000').lineTo(9, 0).lineTo(0, 9).endFill()",
      stock:
        "this.addChild(new createjs.Shape()).graphics.beginFill('#f00').moveTo(0, 0).lineTo(9, 0).lineTo(0, 9).endFill()",
      note: 'Flash’s pen starts at 0, 0. For `beginGradientFill`, give the pen a `linear(…)` or `radial(…)` fill.',
    },
    {
      flash: 'lineStyle(4, 0); curveTo(20, 0, 20, 20)',
      runtime: "penOf(clip).lineStyle({ width: 4, color: '#000000' }).curveTo(20, 0, 20, 20)",
      stock:
        "this.addChild(new createjs.Shape()).graphics.setStrokeStyle(4, 'round', 'round').beginStroke('#000').moveTo(0, 0).quadraticCurveTo(20, 0, 20, 20)",
      note: 'Flash’s lines have round ends and corners.',
    },
    { flash: 'clear()', runtime: 'penOf(clip).clear()', stock: 'shape.graphics.clear()' },
  ],
  'Timers and the stage': [
    {
      flash: 'id = setInterval(f, 100)',
      runtime: 'id = clip.movie.use(timers).setInterval(f, 100)',
      stock: 'id = setInterval(f, 100)',
      note: 'Likewise `setTimeout`. Ours go by the movie’s clock, and so pause with it. `updateAfterEvent` is not needed.',
    },
    {
      flash: 'clearInterval(id)',
      runtime: 'clip.movie.use(timers).clearInterval(id)',
      stock: 'clearInterval(id)',
      note: 'Likewise `clearTimeout`. On every side, a timer outlives the clip that set it.',
    },
    {
      flash: 'getTimer()',
      runtime: 'clip.movie.use(timers).getTimer()',
      stock: 'performance.now()',
      note: 'Milliseconds. A page counts from its own start, and Flash from the movie’s.',
    },
    {
      flash: 'Stage.width',
      runtime: 'clip.movie.use(stageSize).width',
      stock: 'stage.canvas.width / stage.scaleX',
      note: 'Likewise `height`. `scaleMode`, `align` and `addListener` are there too.',
    },
  ],
  Sound: [
    {
      flash: 's = new Sound(); s.attachSound("win"); s.start()',
      runtime: "s = new Sound(clip.movie); s.attachSound('win'); s.start()",
      stock: "s = createjs.Sound.play('win')",
      note: 'Silent until the visitor’s first gesture. `movie.startSound` does it in one call.',
      lesson: 'browser',
    },
    {
      flash: 's.start(0, 3)',
      runtime: 's.start(0, 3)',
      stock: "s = createjs.Sound.play('win', { loop: 2 })",
      note: 'Flash counts the plays, and SoundJS the repeats.',
    },
    {
      flash: 's.setVolume(50)',
      runtime: 's.setVolume(50)',
      stock: 's.volume = 0.5',
      note: 'Flash’s is the volume of a clip, or of the whole movie. `setPan` too is out of 100.',
    },
    {
      flash: 's.onSoundComplete = f',
      runtime: 's.onSoundComplete = f',
      stock: "s.on('complete', f)",
    },
    {
      flash: 'stopAllSounds()',
      runtime: 'stopAllSounds(clip.movie)',
      stock: 'createjs.Sound.stop()',
    },
  ],
  'Links and loading': [
    {
      flash: 'getURL("help.html", "_blank")',
      runtime: "window.open('help.html', '_blank')",
      stock: "window.open('help.html', '_blank')",
      note: 'A browser allows it only just after a click or a key.',
    },
    {
      flash: 'loadVariables("level.txt", mc)',
      runtime: `Object.assign(mc.vars, ${FETCHED_VARIABLES})`,
      stock: `Object.assign(mc, ${FETCHED_VARIABLES})`,
      note: 'Likewise `loadVariablesNum`. Each value is a text. What `onData` did goes on the next line.',
    },
    {
      flash: 'loadMovie("level2.swf", mc)',
      runtime: "mc.attachMovie('level2', 'level', 1)",
      stock: 'mc.addChild(new lib.level2())',
      note: 'An import keeps `loadMovie`: `withFiles` gives it its files, and `preloaded` fetches them ahead. By hand, put the other movie’s main timeline in the library. Likewise `loadMovieNum` and `_level1`. For `unloadMovie` and `unloadMovieNum`, remove the clip.',
    },
    {
      flash: 'getBytesLoaded() < getBytesTotal()',
      note: 'A port by hand starts with all its frames, so leave the preloader out. Likewise `_framesloaded` and `ifFrameLoaded`. An import keeps it, and its build adds a `Download` that gives it true figures.',
    },
    {
      flash: 'fscommand("fullscreen", "true")',
      runtime: 'document.body.requestFullscreen()',
      stock: 'document.body.requestFullscreen()',
      note: 'Only just after a click or a key. Where a command went to the page’s own script, call that script. An import calls the function that is given to `mount`.',
    },
  ],
  'Made in the editor, with no script': [
    {
      flash: '// A mask layer',
      runtime: "{ name: 'lamp', masks: 1, keyframes }",
      stock: 'mc.mask = shape',
      note: 'A layer, which masks the one beneath it. List `masks` in `features`.',
      lesson: 'masks',
    },
    {
      flash: '// A bitmap',
      runtime: '{ frame: 1, draw: [picture(bitmap)] }',
      stock: 'this.addChild(new createjs.Bitmap(image))',
      note: 'A keyframe. List `bitmaps` in `features`. In an import it is a fill in an SVG file, and `sharedBitmap` has all such files decode it once.',
    },
    {
      flash: '// A filter or a blend mode',
      runtime:
        "{ frame: 1, place: [{ symbol: lamp, effects: { filters: [glow()], blendMode: 'add' } }] }",
      note: 'A keyframe. List `effects` in `features`. The other filters are `blur`, `dropShadow`, `bevel`, `gradientGlow`, `gradientBevel`, `colorMatrix`, `convolution` and `displacementMap`. A script uses `setEffects` and `effectsOf`, or `setScrollRect` and `scrollRectOf`. It shows a `BitmapData` with `attachBitmap` or `bitmapFill`. EaselJS has a few `filters` of its own, which need `cache`.',
    },
    {
      flash: '// Nine-slice scaling',
      runtime: '{ ...lamp, scale9Grid: bounds }',
      note: 'A symbol. List `nineSlice` in `features`. A script uses `setScale9Grid` and `scale9GridOf`.',
    },
    {
      flash: '// A shape tween',
      runtime: "{ kind: 'morph', name: 'melt', from, to }",
      note: 'A symbol. A tween moves its placement’s `morph` from 0 to 1. List `morphs` in `features`. Animate exports a Shape for each frame.',
    },
    {
      flash: '// Static text',
      runtime: "{ kind: 'staticText', name: 'title', runs }",
      stock: "this.addChild(new createjs.Text('Go', '16px serif'))",
      note: 'A symbol. List `staticText` in `features`. In an import, `withWords` gives it its translation from words.csv.',
    },
    {
      flash: '// Dynamic or input text',
      runtime: "{ kind: 'textField', name: 'box', bounds, variable: 'score' }",
      note: 'A symbol. List `textFields` in `features`.',
    },
    {
      flash: '// A sound on a keyframe',
      runtime: "{ frame: 1, sound: { sound, sync: 'stream' } }",
      note: 'A keyframe. List `sounds` in `features`. SoundJS cannot keep a sound in step with a playhead.',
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
