import { type Placement, rect, shape, stillClip } from '../../../src/runtime';
import type { Input } from '../../../src/workshop/lockstep/lockstep';
import { publish } from '../../../src/workshop/swf/write/publish';
import { stageOf } from '../../support/ruffle';

interface Case {
  readonly script: string;
  readonly place?: readonly Placement[];
  readonly version?: number;
  readonly inputs?: readonly Input[];
}

export const swfOf = ({ script, place, version = 7 }: Case) =>
  publish(stageOf(1, [{ frame: 1, script: 'main', place }]), {
    version,
    scripts: { main: script },
  });

/** ActionScript that makes a black square of 20 px. */
export const BOX = (name: string, depth: number, x = 0, y = 0) => `
  createEmptyMovieClip("${name}", ${depth});
  ${name}._x = ${x}; ${name}._y = ${y};
  ${name}.beginFill(0); ${name}.lineTo(20, 0); ${name}.lineTo(20, 20); ${name}.lineTo(0, 20); ${name}.endFill();`;

const FIELD = `createTextField("field", 9, 10, 60, 40, 20); field.type = "input"; field.border = true;`;
const DOT = { kind: 'graphic', name: 'dot', art: [shape(rect(0, 0, 1, 1), '#000000')] } as const;
const STRETCHED = stillClip('stretched', { place: [{ symbol: DOT, scaleX: 80, scaleY: 80 }] });
const click = (x: number, y: number): Input[] => [[x, y], 'down', 'up', 'tick'];
const typing = (...keys: string[]): Input[] =>
  keys.flatMap((key) => [{ keyDown: key }, { keyUp: key }, 'tick']);

export const CASES: Record<string, Case> = {
  'a forbidden letter is a change': {
    script: `${FIELD} field.restrict = "0-9"; field.onChanged = function () { trace(field.text); };`,
    inputs: [...click(20, 70), ...typing('1', 'a', '2')],
  },
  'typing runs past the end of a field': {
    script: FIELD,
    inputs: [...click(20, 70), ...typing(...'WWWWWW', 'ArrowUp', 'i', 'Home', 'l')],
  },
  'a press takes the focus from a field, and the pointer with it': {
    script: `${FIELD} ${BOX('knob', 1)}
      field.onKillFocus = function () { trace("left"); };
      knob.onPress = function () { trace("press"); };
      knob.onRollOut = function () { trace("out"); };
      knob.onDragOver = function () { trace("back"); };`,
    inputs: [...click(20, 70), [10, 10], 'down', 'tick', 'up', 'tick'],
  },
  'a knob is dragged across a menu': {
    script: `${BOX('knob', 1)} ${BOX('item', 2, 50)} item.trackAsMenu = true; item.onRelease = null;
      knob.onReleaseOutside = function () { trace("dropped"); };`,
    inputs: [[10, 10], 'down', [60, 10], 'tick', 'up', 'tick'],
  },
  'a clip has a hit area elsewhere': {
    script: `${BOX('knob', 1)} ${BOX('area', 2, 50)} knob.hitArea = area; area._visible = false;
      knob.onPress = function () { trace(_xmouse); };`,
    inputs: [...click(60, 10), ...click(10, 10)],
  },
  'a stretched pixel is pressed round its rim': {
    script: `knob.onPress = function () { trace(_xmouse + " " + _ymouse); };`,
    place: [{ symbol: STRETCHED, name: 'knob', x: 8, y: 8 }],
    inputs: [7, 9, 11, 85, 87, 89].flatMap((rim) => [...click(rim, 50), ...click(50, rim)]),
  },
  'a hairline doubles back in a turned clip': {
    script: `createEmptyMovieClip("orbit", 1); orbit._x = 10; orbit._y = 20; orbit._rotation = 30;
      with (orbit) { lineStyle(0, 0, 40); for (i = 0; i < 4; i++) { lineTo(80, i / 10); lineTo(0, 0); } }`,
  },
  'a movie cannot be loaded': {
    script: `createEmptyMovieClip("holder", 1).loadMovie("level2.swf");
      onMouseDown = function () { trace(holder.getBytesTotal() + " " + holder.getBytesLoaded()); };`,
    inputs: ['tick', 'tick', ...click(50, 50)],
  },
  'a scaled clip between pixels asks where the pointer is': {
    script: `${BOX('map', 1, 14.4, 24.05)} map._xscale = 80.002; map._yscale = 80.003;
      onMouseDown = function () { trace(map._xmouse + " " + map._ymouse); };`,
    inputs: [...click(33, 63), ...click(71, 13)],
  },
  'a script asks the time very often': {
    script: `onEnterFrame = function () { for (var i = 0; i < 50; i++) now = getTimer(); trace(now); };`,
    inputs: ['tick', 'tick', 'tick', 'tick'],
  },
  'a line has no width': { script: `moveTo(5, 5); lineStyle(undefined); lineTo(90, 50);` },
  'the player names its version': { script: `trace(System.capabilities.version + $version);` },
};
