// Hit testing and animation, ours and stock, to be called in turn on one page.
import { Player } from '../../../src/runtime/features/sound/player';
import { cellAt } from '../../../src/rules/board';
import { shape } from '../../../src/runtime/symbols/art';
import { Movie } from '../../../src/runtime/timeline/movie';
import { rect } from '../../../src/runtime/symbols/paths';
import { stillClip } from '../../../src/runtime/symbols/symbol';
import { BeetleGame } from '../../../src/game/game';
import { beetleStage } from '../../../stage/beetle/stage';
import { centerOf } from '../../../symbols/parts/measures';
import { SCALE } from '../beetle/size';
import { stockClip } from '../../../src/course/run/stock-library';
import { stockGame, stockStage } from './stock-game';

/** Milliseconds for one call, from as many as fit in a quarter of a second. */
function timeEach(work) {
  const start = performance.now();
  let calls = 0;
  do work(calls++);
  while (performance.now() - start < 250);
  return (performance.now() - start) / calls;
}

/** Samples of each, taken in turn, after one that warms them up. */
function race(contenders, samples) {
  const times = { ours: [], stock: [] };
  for (let sample = 0; sample <= samples; sample++) {
    for (const name of ['ours', 'stock']) times[name].push(contenders[name]());
  }
  return { ours: times.ours.slice(1), stock: times.stock.slice(1) };
}

function findButtons(samples) {
  const game = new BeetleGame({ swf: 6, roll: () => 0 });
  game.clickStart();
  const stage = stockStage();
  stockGame(stage).gotoAndStop(1);
  stage.update();
  const points = Array.from({ length: 25 }, (_, index) => centerOf(cellAt(index * 9 + 3)));
  const everyPoint = (find) => () =>
    timeEach(() => {
      if (!points.every(find)) throw new Error('A button was missed');
    }) / points.length;
  const [ours, stock] = [
    everyPoint((point) => game.movie.root.targetAt(point[0], point[1])),
    // Mode 2 is the test that enableMouseOver runs.
    everyPoint(([x, y]) => stage.getObjectUnderPoint(x, y, 2)),
  ];
  return race({ ours, stock }, samples);
}

const square = { kind: 'graphic', name: 'square', art: [shape(rect(-2, -2, 4, 4), '#a8281a')] };
const keyframes = [
  { frame: 1, place: [{ symbol: square }], tween: 'quadOut' },
  { frame: 24, place: [{ symbol: square, x: 12, rotation: 170 }] },
];
const spinner = {
  kind: 'clip',
  name: 'spinner',
  frames: 24,
  layers: [{ name: 'spin', keyframes }],
};

function animateCrowd(count, samples) {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.width = `${beetleStage.width * SCALE}px`;
  const movie = new Movie({ ...beetleStage, root: stillClip('crowd', {}), exports: [spinner] });
  const player = new Player(host, movie, { paused: true });
  const stage = stockStage();
  for (let index = 0; index < count; index++) {
    const [x, y, frame] = [(index * 37) % 530, (index * 91) % 397, index % 24];
    movie.root.attachMovie('spinner', `s${index}`, index, { _x: x, _y: y }).gotoAndPlay(frame + 1);
    stage.addChild(stockClip(spinner)).set({ x, y }).gotoAndPlay(frame);
  }
  // Reading a pixel makes the canvas really paint what it was told to.
  const painted = (canvas, frame) => () =>
    timeEach(() => {
      frame();
      canvas.getContext('2d').getImageData(0, 0, 1, 1);
    });
  const ours = painted(player.viewport.canvas, () => {
    movie.tick();
    player.draw();
  });
  return race({ ours, stock: painted(stage.canvas, () => stage.update()) }, samples);
}

Object.assign(window, { findButtons, animateCrowd });
