// A small game with what commercial ones have: an intro, a sponsor, menus, dice, and a way to walk.
import { shape } from '../../../src/runtime/symbols/art';
import { rect } from '../../../src/runtime/symbols/paths';
import { type ButtonSymbol, type Stage, stillClip } from '../../../src/runtime/symbols/symbol';
import { publish } from '../../../src/workshop/publisher/publish';

export const INTRO_FRAMES = 600;

const box = (width, height, color) => [shape(rect(0, 0, width, height), color)];
const thing = (name, color) => stillClip(name, { draw: box(20, 20, color) });

function button(name, x, color) {
  const art = box(60, 20, color);
  const symbol: ButtonSymbol = { kind: 'button', name, up: art, over: art, down: art, hit: art };
  return { symbol, name, x, y: 120, on: { release: name } };
}

const hero = { symbol: thing('hero', '#0000ff'), name: 'hero', y: 60 };
const coin = { symbol: thing('coin', '#ffcc00'), name: 'coin', y: 60 };
const quit = button('quit', 200, '#880000');

const keyframesWith = (menu: number) => [
  {
    frame: 1,
    script: 'begin',
    place: [
      { symbol: thing('logo', '#ff00ff'), name: 'logo', onClipEvent: { enterFrame: 'shake' } },
    ],
  },
  {
    frame: menu,
    label: 'menu',
    script: 'menu',
    place: [
      button('sponsor', 10, '#888888'),
      button('help', 90, '#008888'),
      button('play', 170, '#008800'),
    ],
  },
  { frame: menu + 1, label: 'help', script: 'rules', place: [button('back', 10, '#000088')] },
  { frame: menu + 2, label: 'level1', script: 'level1', place: [hero, coin, quit] },
  { frame: menu + 3, label: 'level2', script: 'level2', place: [button('again', 10, '#888800')] },
];

const stageWith = (menu: number): Stage => ({
  ...{ width: 280, height: 160, frameRate: 30, background: '#ffffff' },
  root: {
    kind: 'clip',
    name: 'main',
    frames: menu + 3,
    layers: [{ name: 'all', keyframes: keyframesWith(menu) }],
  },
});

const scripts = {
  begin: 'best = 0;',
  shake: '_x = random(9);',
  menu: 'stop(); best = 0; delete onEnterFrame; trace("Menu");',
  sponsor: 'trace("More games");',
  help: 'gotoAndStop("help");',
  rules: 'trace("Walk right");',
  back: 'gotoAndStop("menu");',
  play: 'gotoAndStop("level1");',
  quit: 'gotoAndStop("menu");',
  again: 'gotoAndStop("level1");',
  level1: `
    score = 0;
    coin._x = 60 + random(100);
    trace("The coin is at " + coin._x);
    onEnterFrame = function () {
      if (Key.isDown(Key.RIGHT)) hero._x += 2;
      if (Key.isDown(Key.LEFT) && hero._x > 0) hero._x -= 2;
      if (coin._visible && hero.hitTest(coin)) { coin._visible = false; score += 20; }
      if (hero._x > 240) gotoAndStop("level2");
    };`,
  level2: 'delete onEnterFrame; best = score; trace("Level 2");',
};

export const gameSwf = (introFrames = INTRO_FRAMES) =>
  publish(stageWith(introFrames + 1), { version: 7, scripts });
