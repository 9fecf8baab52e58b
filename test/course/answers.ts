import { lessonFile } from '../support/lessons';

/** Wrong answers that must fail, and right ones that must pass, each by what it does. */
export interface Answers {
  wrong: Record<string, string>;
  right: Record<string, string>;
}

type Vary = (...fromAndTo: (string | RegExp)[]) => string;

/** Gives a function that replaces parts of the lesson's solution. */
function answersTo(id: string, make: (vary: Vary) => Answers): [string, Answers] {
  const vary: Vary = (...fromAndTo) => {
    let code = lessonFile(id, 'solution.js');
    for (let index = 0; index < fromAndTo.length; index += 2) {
      const changed = code.replace(fromAndTo[index], `${fromAndTo[index + 1]}`);
      if (changed === code) throw new Error(`The solution of ${id} has no ${fromAndTo[index]}`);
      code = changed;
    }
    return code;
  };
  return [id, make(vary)];
}

const frames = answersTo('frames', (vary) => ({
  wrong: {
    'mends only the test': vary('gotoAndStop(1)', 'gotoAndStop(2)'),
    'mends only the goto': vary('=== 3', '=== 4'),
    'takes 1 from the step too': vary('currentFrame + 1', 'currentFrame'),
    'shows the result early': vary('=== 3', '>= 2'),
    'lets the tray play': vary('tray.gotoAndStop', 'tray.gotoAndPlay'),
    'hides the result': vary('gotoAndStop(1);', 'gotoAndStop(1); this.jieguo.visible = false;'),
    'hides the tray': vary('  if (', '  this.tray.alpha = 0; if ('),
  },
  right: {
    'uses the labels': vary(
      'currentFrame === 3',
      "currentLabel === 'empty'",
      'Stop(1)',
      "Stop('failure')",
    ),
    'counts from the end': vary('=== 3', '=== this.tray.totalFrames - 1'),
    'plays to the stop on that frame': vary('jieguo.gotoAndStop', 'jieguo.gotoAndPlay'),
    'counts as Flash does': `const frameOf = (clip) => clip.currentFrame + 1;
      const go = (clip, frame) => clip.gotoAndStop(frame - 1);
      export const boardRelease = () => {
        go(root.tray, frameOf(root.tray) + 1);
        if (frameOf(root.tray) === 4) go(root.jieguo, 2);
      };`,
  },
}));

const keyframes = answersTo('keyframes', (vary) => ({
  wrong: {
    'never stops': vary(", script: 'stop'", ''),
    'puts off the loop with a long timeline': vary(
      ", script: 'stop'",
      '',
      'frames: 9',
      'frames: 99',
    ),
    'is a frame late': vary('frame: 3', 'frame: 4'),
    'winks once': vary('{ frame: 6 },', ''),
    'draws half a beetle': vary('5, draw: beetleArt', '5, draw: beetleArt.slice(0, 2)'),
    'is on another cell': vary('_x: 80', '_x: 100'),
  },
  right: {
    'stops on a layer of its own': vary(
      ", script: 'stop'",
      '',
      'layers: [',
      "layers: [{ name: 'actions', keyframes: [{ frame: 9, script: 'stop' }] }, ",
    ),
    'stops with a script of its own': `${vary("'stop'", "'halt'")}
      export const halt = (clip) => clip.stop();`,
    'blanks with empty art': vary(/frame: (3|6) /g, 'frame: $1, draw: [] '),
  },
}));

const GOTO_MOVE = "this.turn.gotoAndPlay('move');";
const queue = answersTo('queue', (vary) => ({
  wrong: {
    'moves without the goto': vary(GOTO_MOVE, 'turnFrame5();'),
    'stops on the frame': vary('gotoAndPlay', 'gotoAndStop'),
    'drops the guard': vary(/if \(.*\) /, '', GOTO_MOVE, `${GOTO_MOVE} this.playnow = 'computer';`),
    'never hands the turn back': vary("root.playnow = 'player';", ''),
    'never takes the turn': vary("this.playnow = 'computer';", ''),
    'moves twice': vary(GOTO_MOVE, `${GOTO_MOVE} turnFrame5();`),
  },
  right: {
    'returns early': vary(/if \(.*\) /, "if (this.playnow === 'computer') return;\n"),
    'queues the frame script': `${lessonFile('queue', 'exercise.js').replace('export function turnFrame5', 'function move')}
      export const turnFrame5 = () => queueMicrotask(move);`,
    'puts off the goto': vary(GOTO_MOVE, `setTimeout(() => { ${GOTO_MOVE} }, 0);`),
  },
}));

const PLACE = 'this.panel.gotoAndStop(0);';
const children = answersTo('children', (vary) => ({
  wrong: {
    'counts from 1': vary('gotoAndStop(2)', 'gotoAndStop(3)'),
    'places the children too late': vary(PLACE, '', 'gotoAndStop(2);', `gotoAndStop(2); ${PLACE}`),
    'only stops the panel': vary(PLACE, 'this.panel.stop();'),
    'lets the main timeline loop': vary('this.stop();', ''),
    'hides the panel': vary(PLACE, `${PLACE} this.panel.visible = false;`),
  },
  right: {
    'plays the panel': vary(PLACE, 'this.panel.gotoAndPlay(0);'),
    'does as Animate now does': vary(PLACE, 'this.panel._renderFirstFrame();'),
    'keeps the tray from being rewound': vary(PLACE, 'this.panel.tray.autoReset = false;'),
  },
}));

const GOTO_PLAY = "this.gotoAndStop('play');";
const nested = answersTo('nested', (vary) => ({
  wrong: {
    'never goes to the frame': vary(GOTO_PLAY, ''),
    'steps back twice': vary('x = 40', 'x -= 40'),
    'winds the playhead back': vary(
      'gotoAndPlay(0)',
      'gotoAndPlay(Math.abs(this.gui.currentFrame - 3))',
    ),
    'steps back once': vary('x = 40', 'x -= 20'),
    'leaves the playhead': vary('this.gui.gotoAndPlay(0);', ''),
    'stops the blink': vary('gotoAndPlay(0)', 'gotoAndStop(0)'),
    'counts from 1': vary('gotoAndPlay(0)', 'gotoAndPlay(1)'),
    'hides the beetle': vary('x = 40;', 'x = 40; this.gui.visible = false;'),
  },
  right: {
    'goes by number': vary("'play'", '5'),
    'goes through the gap': vary(GOTO_PLAY, `this.gotoAndStop('empty'); ${GOTO_PLAY}`),
    'resets before the goto': vary(
      GOTO_PLAY,
      '',
      'gotoAndPlay(0);',
      `gotoAndPlay(0); ${GOTO_PLAY}`,
    ),
  },
}));

const CIRCLE = 'drawCircle(0, 0, 9.5)';
const RETIRE = 'button.visible = false;';
const buttons = answersTo('buttons', (vary) => ({
  wrong: {
    'paints the buttons black': vary(/ {2}button.hitArea = .*/, '', /\.hitArea/g, ''),
    'has a hit area of radius 1': vary('0, 9.5)', '0, 1)'),
    'has a hit area of radius 8': vary('0, 9.5)', '0, 8)'),
    'has a hit area of radius 11': vary('0, 9.5)', '0, 11)'),
    'has a square hit area': vary(CIRCLE, 'drawRect(-10, -10, 20, 20)'),
    'has a small square hit area': vary(CIRCLE, 'drawRect(-7, -7, 14, 14)'),
    'has a hit area off the centre': vary(CIRCLE, 'drawCircle(0, 2, 9.5)'),
    'has a clear hit area': vary("'#000'", "'transparent'"),
    'never retires a cell': vary(RETIRE, ''),
    'acts on the press': vary("'click'", "'mousedown'"),
    'acts on a release anywhere': vary("'click'", "'pressup'"),
    'acts wherever the pointer comes up': vary(
      "root.addChild(button).on('click', placeStone);",
      `root.addChild(button);
      root.stage.on('stagemouseup', ({ stageX, stageY }) => {
        const at = button.globalToLocal(stageX, stageY);
        if (button.visible && Math.hypot(at.x, at.y) < 9.5) placeStone({ currentTarget: button });
      });`,
    ),
    'leaves out a cell': vary('x <= 140', 'x < 140'),
    'lays something that is no stone': vary('lib.piece()', 'createjs.Shape()'),
  },
  right: {
    'removes the button': vary(RETIRE, 'root.removeChild(button);'),
    'turns off its mouse': vary(RETIRE, 'button.mouseEnabled = false;'),
    'listens once': vary(RETIRE, '', "'click', placeStone", "'click', placeStone, null, true"),
    'paints too faintly to see': vary(
      / {2}button.hitArea = .*/,
      '',
      /\.hitArea/g,
      '',
      "'#000'",
      "'rgba(0, 0, 0, 0.01)'",
    ),
    'uses the library’s own button': `export function mainFrame1() {
        for (let x = 20; x <= 140; x += 20) this.addChild(new lib.cell().set({ x, y: 40 }));
      }
      export function placeStone() {
        root.addChild(new lib.piece().set({ name: 'stone' + this.x, x: this.x, y: this.y }));
        this.visible = false;
      }`,
  },
}));

const SORT = /root.sortChildren.*/;
const EVICT = 'if (old) root.removeChild(old);';
const depths = answersTo('depths', (vary) => ({
  wrong: {
    'sorts the board over every stone': vary('depth ?? -1', 'depth ?? 999'),
    'puts every stone in the corner': vary(', ...at }', ' }'),
    'does not evict': vary(EVICT, ''),
    'only hides the old clip': vary(EVICT, 'if (old) old.visible = false;'),
    'does not sort': vary(SORT, ''),
    'sorts backwards': vary('depthOf(a) - depthOf(b)', 'depthOf(b) - depthOf(a)'),
    'evicts only from the top': vary('root.children.find', 'root.children.slice(-1).find'),
    'evicts by name': vary('child.depth === depth', 'child.name === name'),
    'keeps the ring on top': vary(SORT, "root.addChild(root.getChildByName('ring') ?? clip);"),
  },
  right: {
    'inserts in its place': vary(
      'root.addChild(clip);',
      'root.addChildAt(clip, root.children.filter((child) => !(child.depth > depth)).length);',
      SORT,
      '',
    ),
    'keeps a table of depths': `const byDepth = [];\n${vary(
      /const old = [^]*?depthOf\(b\)\);/,
      'root.removeChild(byDepth[depth]); byDepth[depth] = clip; byDepth.forEach((each) => root.addChild(each));',
    )}`,
    'counts the board as depth 0': vary('depth ?? -1', 'depth || 0'),
  },
}));

const scope = answersTo('scope', (vary) => ({
  wrong: {
    'shares used': vary(/clip.vars.used/g, 'clip._root.vars.used'),
    'leaves step with the cell': vary('++clip._root.vars.step', '(clip.vars.step = 1)'),
    'keeps step in the file': `let step = 0;\n${vary('++clip._root.vars.step', '++step')}`,
    'takes only cells further right': `let last = 0;\n${vary('clip.vars.used)', 'clip._x <= last)', 'clip.vars.used = true', 'last = clip._x')}`,
    'has no guard': vary('if (clip.vars.used) return;', ''),
    'remembers only the last cell': `let last;\n${vary(
      'clip.vars.used)',
      'last === clip)',
      'clip.vars.used = true',
      'last = clip',
    )}`,
    'lays tiny stones': vary('_y: clip._y', '_y: clip._y, _xscale: 10'),
  },
  right: {
    'reaches step through the parent': vary('_root', '_parent'),
    'keeps a set of used cells': `const used = new Set();\n${vary(
      'clip.vars.used)',
      'used.has(clip))',
      'clip.vars.used = true',
      'used.add(clip)',
    )}`,
    'places the stone afterwards': vary('n, at);', 'n).set(at);'),
  },
}));

const EAT = 'if (stone) stone._visible = false;';
const silence = answersTo('silence', (vary) => ({
  wrong: {
    'keeps both spellings': vary('vars.column++', 'vars.Column++'),
    'never sets moves': vary('(vars.moves ?? 0)', 'vars.moves'),
    'gives up where there is no stone': vary(EAT, 'if (!stone) return; stone._visible = false;'),
    'expects a stone on every even column': vary(
      EAT,
      'if (vars.column % 2 === 0 && !stone) return; stone?.set({ _visible: false });',
    ),
    'eats nothing': vary(EAT, ''),
    'removes a clip that the timeline placed': vary(EAT, 'stone?.removeMovieClip();'),
    'hides the beetle': vary(EAT, `${EAT} clip.clip('gui')._visible = false;`),
  },
  right: {
    'sets moves at the start': vary(
      '= 1;',
      '= 1; vars.moves = 0;',
      /vars.moves = \(.*/,
      'vars.moves++;',
    ),
    'calls through ?.': vary(EAT, 'stone?.set({ _visible: false });'),
    'spells it with a capital': vary(/vars.column/g, 'vars.Column'),
    'catches the error': vary(EAT, 'try { stone._visible = false; } catch {}'),
  },
}));

const BIND = 'this.mark = this.mark.bind(this);';
const REMOVE = "cell.removeEventListener('click', this.mark);";
const ADD = "cell.addEventListener('click', this.mark);";
const as3 = answersTo('as3', (vary) => ({
  wrong: {
    'binds at each use': vary(BIND, '', /', this.mark\)/g, "', this.mark.bind(this))"),
    'removes what on() wrapped': vary(BIND, '', ADD, "cell.on('click', this.mark, this);"),
    'loses a turn on a marked cell': vary(
      REMOVE,
      '',
      'cell.text = ',
      "if (cell.text === '·') cell.text = ",
    ),
    'marks by position': vary('this.player === 1', 'cell.x !== 80'),
    'gives the right cell to X': vary('this.player === 1', 'cell.x !== 126'),
    'hides a marked cell': vary(REMOVE, 'cell.visible = false;'),
  },
  right: {
    'has an arrow field': vary(
      BIND,
      '',
      'mark({ target: cell }) {',
      'mark = ({ target: cell }) => {',
    ),
    'listens once': vary(BIND, '', REMOVE, '', ADD, "cell.on('click', this.mark, this, true);"),
    'turns off the cell’s mouse': vary(REMOVE, 'cell.mouseEnabled = false;'),
  },
}));

const LISTENER = /canvas.addEventListener[^]*?\}\);/;
const listening = (vary: Vary, lines: string) =>
  vary(LISTENER, `function step() { audio.resume(); root.gui.x += 20; }\n${lines}`);
const browser = answersTo('browser', (vary) => ({
  wrong: {
    'leaves the art small': vary('root.scale = devicePixelRatio;', ''),
    'scales the art one way': vary('root.scale =', 'root.scaleX ='),
    'takes the ratio to be 3': vary(/ devicePixelRatio;/g, ' 3;'),
    'hears touchend alone': vary("'pointerup'", "'touchend'"),
    'wakes the audio only for a finger': listening(
      vary,
      'canvas.onpointerdown = () => (root.gui.x += 20); canvas.ontouchend = () => audio.resume();',
    ),
    'guesses a ratio of 2': vary(/ devicePixelRatio;/g, ' 2;'),
    'makes the canvas large on the page': vary(
      'root.scale',
      "canvas.style.width = canvas.width + 'px'; root.scale",
    ),
    'wakes the audio as the finger lands': vary("'pointerup'", "'pointerdown'"),
    'wakes the audio with the sound': vary(
      'audio.resume();',
      '',
      'audio.play',
      'audio.resume(); audio.play',
    ),
    'plays at each tap': vary('audio.resume();', "audio.resume(); audio.play('winsound');"),
    'hears touch and click': listening(vary, 'canvas.ontouchend = canvas.onclick = step;'),
    'hears the canvas and the window': listening(
      vary,
      "for (const target of [canvas, window]) target.addEventListener('pointerup', step);",
    ),
    'prevents the default of the wrong event': listening(
      vary,
      'canvas.onclick = canvas.onpointerup = (event) => { event.preventDefault(); step(); };',
    ),
  },
  right: {
    'sets the style’s size': vary(
      'root.scale',
      "canvas.style.width = '160px'; canvas.style.height = '76px'; root.scale",
    ),
    'reads clientWidth': vary('160 *', 'canvas.clientWidth *', '76 *', 'canvas.clientHeight *'),
    'measures its box': vary(
      '160 * devicePixelRatio',
      'Math.round(canvas.getBoundingClientRect().width * window.devicePixelRatio)',
    ),
    'scales the stage': vary('root.scale =', 'root.stage.scaleX = root.stage.scaleY ='),
    'prevents the default of touchend': listening(
      vary,
      `canvas.addEventListener('touchend', (event) => { event.preventDefault(); step(); });
      canvas.addEventListener('click', step);`,
    ),
    'prevents the default of pointerdown': listening(
      vary,
      'canvas.onpointerdown = (event) => event.preventDefault(); canvas.onpointerup = canvas.onmouseup = step;',
    ),
    'sets onpointerup': listening(vary, 'canvas.onpointerup = step;'),
    'listens on the window': listening(vary, "window.addEventListener('pointerup', step);"),
    'listens on the document': listening(vary, "document.addEventListener('click', step);"),
    'stops the event at the canvas': listening(
      vary,
      'window.onclick = step; canvas.onclick = (event) => { event.stopPropagation(); step(); };',
    ),
    'wakes the audio once': listening(
      vary,
      `canvas.addEventListener('pointerdown', () => (root.gui.x += 20));
      document.body.addEventListener('pointerup', () => {
        if (audio.state === 'suspended') audio.resume().catch(console.error);
      }, { once: true });`,
    ),
    'uses EaselJS’s touch': listening(
      vary,
      "createjs.Touch.enable(root.stage); root.on('click', step);",
    ),
  },
}));

const sums = answersTo('sums', (vary) => ({
  wrong: {
    'starts the trail at 0': vary("trail = ''", 'trail = 0'),
    'adds undefined to the score': vary('+= here ?? 0', '+= here'),
    'makes every missing stone 0': vary('/ 20];', '/ 20] ?? 0;'),
    'makes every missing stone empty': vary('/ 20];', "/ 20] ?? '';"),
    'loses a real 0 to ||': vary("here ?? ''", "here || ''"),
    'compares undefined': vary('(here ?? 0) < 1', 'here < 1'),
    'misses only where there is no stone': vary('(here ?? 0) < 1', 'here === undefined'),
  },
  right: {
    'sets nothing at the start': vary(
      /\{ vars \}\) \{[^}]*/,
      ') {',
      'const gui',
      "vars.score ??= 0; vars.trail ??= ''; vars.misses ??= 0; const gui",
    ),
    'keeps a text, and converts it': vary('/ 20];', "/ 20] ?? '';", 'here ?? 0;', 'Number(here);'),
    'turns the comparison round': vary('(here ?? 0) < 1', '!(here >= 1)'),
    'lets join leave it out': vary(/'\[' .*/, "['[', here, ']'].join('');"),
  },
}));

const LENGTHEN = 'clip.vars.stride = strideOf(clip) + 20;';
const chain = answersTo('chain', (vary) => ({
  wrong: {
    'always moves the beetle': vary('this._x', 'gui._x'),
    'looks for the stride on this': vary('+= strideOf(clip)', '+= strideOf(this)'),
    'lengthens the global stride': vary(LENGTHEN, 'global.stride += 20;'),
    'gives the stride to the beetle': vary(
      LENGTHEN,
      "const gui = clip.clip('gui'); gui.vars.stride = strideOf(gui) + 20;",
      '+= strideOf(clip)',
      '+= strideOf(this)',
    ),
    'reads the global each time': vary('strideOf(clip) + 20', 'global.stride + 20'),
    'lets the stone see its parent’s': vary('strideOf(stone)', 'strideOf(stone._parent)'),
    'lets the stone keep its first stride': vary(
      'strideOf(stone)',
      '(stone.vars.stride ??= strideOf(stone._parent))',
    ),
    'burns the timeline’s fuel': vary("clip.clip('gui').vars.fuel--", 'clip.vars.fuel--'),
  },
  right: {
    'makes an arrow for each clip': vary(
      /function hop[^]*= hop;/,
      `for (const each of [gui, clip.clip('stone1')]) {
        each.onRelease = () => (each._x += strideOf(clip));
      }`,
    ),
    'copies the global at the start': vary(
      'gui.vars.fuel = 3;',
      'gui.vars.fuel = 3; clip.vars.stride = global.stride;',
      LENGTHEN,
      'clip.vars.stride += 20;',
    ),
    'chains objects as Flash does': vary(
      /const strideOf.*/,
      'const main = Object.create(global);',
      LENGTHEN,
      'main.stride += 20;',
      'strideOf(clip)',
      'main.stride',
      'strideOf(stone)',
      'global.stride',
    ),
  },
}));

const AIM = /beam.set\(.*/;
const masks = answersTo('masks', (vary) => ({
  wrong: {
    'leaves the lamp in sight': vary('lamp.visible = false;', ''),
    'keeps the main timeline’s coordinates': vary(AIM, 'beam.set({ x: lamp.x, y: lamp.y });'),
    'masks with the clip': vary('mask = beam', 'mask = lamp'),
    'puts the beam on the stage': vary('lamp.visible', 'cave.addChild(beam); lamp.visible'),
    'moves only the lamp': vary(/beam.(x|scaleX) \+=/g, 'this.lamp.$1 +='),
    'grows both ways': vary('beam.scaleX += 1;', 'beam.scaleX += 1; beam.scaleY += 1;'),
    'never widens': vary('beam.scaleX += 1;', ''),
    'has a square beam': vary('drawCircle(0, 0, 10)', 'drawRect(-5, -5, 10, 10)'),
    'masks the board too': vary(AIM, 'beam.set({ x: 20, y: 40 });', 'cave.stones.', 'this.'),
  },
  right: {
    'leaves the beam at the cave’s origin': vary(AIM, ''),
    'masks the cave': vary(AIM, 'beam.set({ x: lamp.x, y: lamp.y });', 'cave.stones.', 'cave.'),
    'uses the lamp’s own shape, and follows the lamp': `
      const follow = ({ lamp, cave }) =>
        cave.mask.set({ x: lamp.x, y: lamp.y, scaleX: lamp.scaleX });
      export function mainFrame1() {
        this.cave.mask = this.lamp.children[0];
        this.lamp.alpha = 0;
        follow(this);
      }
      export function boardRelease() {
        this.lamp.x += 30;
        this.lamp.scaleX += 1;
        follow(this);
      }`,
  },
}));

const RED = 'tray.filters = [new ColorFilter(0, 0, 0, 1, 204)];';
const tints = answersTo('tints', (vary) => ({
  wrong: {
    'keeps the percentages': vary('0.25, 0.5, 1, 1', '25, 50, 100, 100'),
    'takes what is left out as 0': vary('0.25, 0.5, 1, 1', '0.25, 0.5, 0, 1'),
    'only adds the blue': vary('0.25, 0.5, 1, 1', '1, 1, 1, 1'),
    'lets the tray play': vary('gotoAndStop', 'gotoAndPlay'),
    'has no cache': vary(/tray.(cache|updateCache)\(.*/g, ''),
    'never redraws the cache': vary('tray.updateCache();', ''),
    'redraws only for the red': vary('tray.updateCache();', '', RED, `${RED} tray.updateCache();`),
    'adds red to the shading': vary('(0, 0, 0, 1, 204)', '(1, 1, 1, 1, 204)'),
    'caches from the origin': vary('-35, -13', '0, 0'),
  },
  right: {
    'caches afresh': vary('updateCache()', 'cache(-40, -20, 80, 40, 4)'),
    'changes the one filter': vary(
      RED,
      `Object.assign(tray.filters[0], {
        redMultiplier: 0, greenMultiplier: 0, blueMultiplier: 0, redOffset: 204, blueOffset: 0,
      });`,
    ),
    'lays a flat red over the blue': vary(
      RED,
      'tray.filters.push(new ColorFilter(0, 0, 0, 1, 0xcc));',
    ),
    'caches more finely': vary('26, 4)', '26, 8)'),
  },
}));

const STEP = 'Math.trunc((goal - this.column) / 2)';
const ENERGY = 'Math.trunc(this.energy * 0.75)';

const division = answersTo('division', (vary) => ({
  wrong: {
    'rounds the step down': vary(STEP, 'Math.floor((goal - this.column) / 2)'),
    'shifts the step': vary(STEP, '(goal - this.column) >> 1'),
    'cuts the column and not the step': vary(
      STEP,
      '(goal - this.column) / 2',
      '+= step',
      '= Math.trunc(this.column + step)',
    ),
    'leaves the energy a fraction': vary(ENERGY, 'this.energy * 0.75'),
    'rounds the energy': vary(ENERGY, 'Math.round(this.energy * 0.75)'),
  },
  right: {
    'uses | 0': vary(STEP, '((goal - this.column) / 2) | 0'),
    'uses ~~': vary(/Math\.trunc/g, '~~'),
    'rounds the energy down': vary(ENERGY, 'Math.floor(this.energy * 0.75)'),
  },
}));

const START = "root.addEventListener('tick', this.count);";
const STOP = "root.removeEventListener('tick', this.count);";

const listener = answersTo('listener', (vary) => ({
  wrong: {
    'wraps it at each start': vary(START, "root.addEventListener('tick', () => this.count());"),
    'keeps only the latest wrapper': vary(
      START,
      "this.held = root.on('tick', this.count);",
      STOP,
      "root.off('tick', this.held);",
    ),
    'never stops': vary(STOP, ''),
    'counts once': vary(START, "root.on('tick', this.count, this, true);"),
    'starts from nothing': vary(STOP, `${STOP} this.time = 0;`),
  },
  right: {
    'binds once': vary('count = () =>', 'count = this.step.bind(this); step()'),
    'stops before it starts': vary(
      START,
      "this.stop(); this.held = root.on('tick', this.count);",
      STOP,
      "root.off('tick', this.held);",
    ),
    'keeps a flag': vary(
      START,
      `this.runs = true; ${START}`,
      STOP,
      'this.runs = false;',
      'this.time++;',
      'if (this.runs) this.time++;',
    ),
  },
}));

const BEGIN = /\.begin\(\)/g;
const LISTEN = "this.on('click', () => this.raise());";

const construction = answersTo('construction', (vary) => ({
  wrong: {
    'never raises the first floor': vary(BEGIN, ''),
    'raises it in Tower’s constructor': vary(
      BEGIN,
      '',
      'size = 8;',
      'size = 8; constructor(...args) { super(...args); this.raise(); }',
    ),
    'only counts it': vary(BEGIN, '', 'floors = 0', 'floors = 1'),
    'gives both one size': vary('size = 12;', ''),
    'has getters for the sizes alone': vary(
      BEGIN,
      '',
      LISTEN,
      `${LISTEN} this.floors = 0; this.raise();`,
      /size = (\d+);/g,
      'get size() { return $1; }',
    ),
  },
  right: {
    'has getters, and counts in the base': vary(
      BEGIN,
      '',
      'floors = 0;',
      '',
      LISTEN,
      `${LISTEN} this.floors = 0; this.raise();`,
      /size = (\d+);/g,
      'get size() { return $1; }',
    ),
    'raises it when it is added': vary(
      BEGIN,
      '',
      LISTEN,
      `${LISTEN} this.on('added', () => this.raise());`,
    ),
    'raises both at the end': vary(
      BEGIN,
      '',
      '110));',
      '110)); for (const one of root.children) one.raise?.();',
    ),
  },
}));

export const ANSWERS = Object.fromEntries([
  frames,
  keyframes,
  queue,
  children,
  nested,
  buttons,
  depths,
  scope,
  silence,
  as3,
  browser,
  sums,
  chain,
  masks,
  tints,
  division,
  listener,
  construction,
]);
