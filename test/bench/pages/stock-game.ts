// The beetle game on stock CreateJS. It has the movie alone: no overlay, toolbar, saving or coach.
import 'tweenjs/lib/tweenjs.js';
import { CELL_COUNT, cellAt, cellIndex } from '../../../src/rules/board';
import { resultOf, stoneTest } from '../../../src/rules/game';
import { moveBeetle } from '../../../src/rules/move';
import { beetleStage } from '../../../stage/beetle/stage';
import { hideButtonMC } from '../../../symbols/hide-button-mc';
import { centerOf } from '../../../symbols/parts/measures';
import { SCALE } from '../beetle/size';
import { stockClip } from '../../../src/course/run/stock-library';

export function stockStage() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  Object.assign(canvas, { width: beetleStage.width * SCALE, height: beetleStage.height * SCALE });
  return new createjs.Stage(canvas).set({ scaleX: SCALE, scaleY: SCALE });
}

export function stockGame(stage) {
  const buttons = new createjs.Container();
  const moveTo = (view, cell) => ([view.x, view.y] = centerOf(cell));
  let game;

  const scripts = {
    start: () => root.gotoAndStop(1),
    rePlay: () => location.reload(),
    newGame() {
      game = { beetle: [7, 7], stones: [], isPlayersTurn: true };
      for (let index = 0; index < CELL_COUNT; index++) {
        const button = buttons.addChild(stockClip(hideButtonMC, options));
        moveTo(button, cellAt(index));
        button.visible = index !== cellIndex(game.beetle);
      }
    },
    placeStone(button) {
      if (!game.isPlayersTurn) return;
      const cell = cellAt(buttons.getChildIndex(button));
      const stone = root.tray[`stone${game.stones.length}`];
      root.tray.addChild(stone);
      moveTo(stone, cell);
      stone.gotoAndPlay(1);
      game.stones.push(cell);
      game.isPlayersTurn = button.visible = false;
      root.mover.gotoAndPlay(1);
    },
    beetleMove() {
      const random = (n) => Math.floor(Math.random() * n);
      const { to, win } = moveBeetle(stoneTest(game.stones), game.beetle, 6, random);
      buttons.children[cellIndex(game.beetle)]?.set({ visible: true });
      buttons.children[cellIndex(to)]?.set({ visible: false });
      moveTo(root.gui, (game.beetle = to));
      const result = resultOf(win, game.stones.length);
      game.isPlayersTurn = result === 'playing';
      if (!game.isPlayersTurn) root.jieguo.gotoAndStop(result === 'success' ? 2 : 1);
    },
  };
  const options = { runScript: (name, clip) => scripts[name](clip) };
  const root = stockClip(beetleStage.root, options);
  stage.addChild(root, buttons);
  stage.update();
  return root;
}
