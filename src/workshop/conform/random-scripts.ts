import type { Chance } from './chance';
import {
  type Action,
  type Method,
  NAMES,
  type PlayheadMethod,
  SCRIPT_DEPTHS,
  type Script,
  type Target,
  type Value,
} from './plan';

export const LABELS = ['one', 'two', 'Two'];
const FRAMES = [1, 1, 2, 2, 3, 3, 4, 5, 9, 0, -1, 2.5, '2', 'nowhere', ...LABELS];
const NOT_NUMBERS = [null, 'text', '', '25', true];
const WRITES: Readonly<Record<string, readonly Value[]>> = {
  _x: [0, 10.07, -10.07, 25, 40.5],
  _y: [0, 0.04, 15, -20, 33.33],
  _xscale: [50, 100, 133.3, -100],
  _yscale: [50, 100, 200, -80],
  _rotation: [0, 30, -90, 270, 400.5],
  _alpha: [0, 30, 50, 100, 250, -10],
  _visible: [0, false, false, true, 100, 'false'],
  enabled: [false, true],
};
const HANDLERS = [
  'onEnterFrame',
  'onEnterFrame',
  'onLoad',
  'onUnload',
  'onPress',
  'onRelease',
  'onReleaseOutside',
  'onRollOver',
  'onRollOut',
  'onDragOver',
  'onDragOut',
];

/** Makes one movie's scripts, each with a name of its own. */
export class RandomScripts {
  private count = 0;

  constructor(
    private readonly chance: Chance,
    private readonly exports: readonly string[],
  ) {}

  script(isFunction = false): Script {
    const name = `s${++this.count}`;
    return { name, actions: this.chance.list(0, 3, () => this.action(isFunction)) };
  }

  private action(isFunction: boolean): Action {
    const { chance } = this;
    const target = this.target();
    const call = (method: Method, ...args: Value[]): Action => ({
      kind: 'call',
      target,
      method,
      args,
    });
    const [name, depth] = [chance.pick(NAMES), chance.pick(SCRIPT_DEPTHS)];
    const property = chance.pick(Object.keys(WRITES));
    const value = chance.pick(chance.percent(90) ? (WRITES[property] ?? []) : NOT_NUMBERS);
    // In a function, a global goto would move the timeline that defined it, which is always _root.
    const outsideFunctions = isFunction ? 0 : 2;
    return chance.weighted<Action>(
      [6, () => ({ kind: 'call', target, ...this.playhead() })],
      [outsideFunctions, () => ({ kind: 'global', ...this.playhead() })],
      [3, () => call('attachMovie', chance.pick([...this.exports, 'unknown']), name, depth)],
      [2, () => call('duplicateMovieClip', name, depth)],
      [3, () => call('removeMovieClip')],
      [2, () => call('swapDepths', depth)],
      [1, () => ({ kind: 'swapWith', target, other: this.target() })],
      [4, () => ({ kind: 'write', target, property, value })],
      [
        outsideFunctions,
        () => ({
          kind: 'handle',
          target,
          handler: chance.pick(HANDLERS),
          handlerScript: this.script(true),
        }),
      ],
      [2, () => ({ kind: 'look', target })],
    );
  }

  private playhead(): { method: PlayheadMethod; args: Value[] } {
    const { chance } = this;
    return chance.percent(65)
      ? { method: chance.pick(['gotoAndPlay', 'gotoAndStop']), args: [chance.pick(FRAMES)] }
      : { method: chance.pick(['play', 'stop', 'nextFrame', 'prevFrame']), args: [] };
  }

  target(): Target {
    const { chance } = this;
    const start = chance.pick(['this', 'this', 'this', '_parent', '_root']);
    const steps = chance.pick([0, 0, 0, 1, 1, 1, 2]);
    return [start, ...chance.list(steps, steps, () => chance.pick(NAMES))];
  }
}
