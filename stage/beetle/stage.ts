import { OPENING } from '../../src/rules/board';
import type { ClipSymbol, Placement, Stage } from '../../src/runtime/symbols/symbol';
import { beetle } from '../../symbols/beetle';
import { beetlesMove } from '../../symbols/beetles-move';
import { chessboard } from '../../symbols/chessboard';
import { tray } from '../../symbols/extras/tray';
import { welcome } from '../../symbols/extras/welcome';
import { gameDescription } from '../../symbols/game-description';
import { hideButtonMC } from '../../symbols/hide-button-mc';
import { GRID_AREA, REPLAY_AREA, START_AREA, centerOf } from '../../symbols/parts/measures';
import { seaside } from '../../symbols/parts/scenery';
import { piece } from '../../symbols/piece';
import { rePlay } from '../../symbols/re-play';
import { result } from '../../symbols/result';
import { start } from '../../symbols/start';

const at = ({ x, y }: { x: number; y: number }): Pick<Placement, 'x' | 'y'> => ({ x, y });
const [homeX, homeY] = centerOf(OPENING.beetle);

const mainTimeline: ClipSymbol = {
  kind: 'clip',
  name: 'main timeline',
  frames: 2,
  layers: [
    {
      name: 'actions',
      keyframes: [
        { frame: 1, label: 'intro', script: 'stop' },
        { frame: 2, label: 'play', script: 'newGame' },
      ],
    },
    {
      name: 'buttons',
      keyframes: [
        { frame: 1, place: [{ symbol: start, ...at(START_AREA), on: { release: 'start' } }] },
        { frame: 2, place: [{ symbol: rePlay, ...at(REPLAY_AREA), on: { release: 'rePlay' } }] },
      ],
    },
    {
      name: 'beetle',
      keyframes: [{ frame: 2, place: [{ symbol: beetle, name: 'gui', x: homeX, y: homeY }] }],
    },
    {
      name: 'result',
      keyframes: [{ frame: 2, place: [{ symbol: result, name: 'jieguo', x: 328, y: 370 }] }],
    },
    { name: 'stones', keyframes: [{ frame: 2, place: [{ symbol: tray, name: 'tray' }] }] },
    {
      name: 'beetles move',
      keyframes: [{ frame: 2, place: [{ symbol: beetlesMove, name: 'mover', x: 419, y: 368 }] }],
    },
    {
      name: 'board',
      keyframes: [
        { frame: 1, place: [{ symbol: welcome, x: 368 }] },
        { frame: 2, place: [{ symbol: chessboard, ...at(GRID_AREA) }] },
      ],
    },
    {
      name: 'description',
      keyframes: [{ frame: 1, place: [{ symbol: gameDescription, x: 8, y: 8 }] }],
    },
    { name: 'seaside', keyframes: [{ frame: 1, draw: seaside }] },
  ],
};

export const beetleStage: Stage = {
  width: 550,
  height: 400,
  frameRate: 12,
  background: '#b9e8ee',
  root: mainTimeline,
  exports: [hideButtonMC, piece],
};

/** Everything but the description: all that a phone held upright needs. */
export const PLAY_AREA = { x: 186, y: 0, width: 364, height: 400 };
