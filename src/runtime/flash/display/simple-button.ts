import { placementsOf as placementsOnKeyframe, poseOf } from '../../symbols/placement';
import {
  BUTTON_FRAMES,
  type ButtonFrame,
  type ButtonSymbol,
  type Placement,
  stillClip,
} from '../../symbols/symbol';
import type { Instance } from '../../timeline/instance';
import * as api from '../api';
import { adopt, announceArrival, announceLeaving, detach, fillField } from '../engine/family';
import { PEER, objectAt, peerAt } from '../engine/peer';
import type { StateButton } from '../engine/state-button';
import { defineClass, atSuper, NULL } from '../language';
import { type SoundTransform, setSoundTransform, soundTransformOf } from '../media/sound-transform';
import { BLANK_SYMBOL, type DisplayObject } from './display-object';
import { InteractiveObject } from './interactive-object';
import { Sprite } from './sprite';

const BLANK_BUTTON: ButtonSymbol = {
  kind: 'button',
  name: 'button',
  up: [],
  over: [],
  down: [],
  hit: [],
};
/** From this version on, a button whose up state has a clip makes the whole stage catch up. */
const FIRST_EAGER_VERSION = 10;

const statePlacements = new WeakMap<ButtonSymbol, Record<ButtonFrame, Placement[]>>();

export class SimpleButton extends InteractiveObject {
  static {
    defineClass(this, api.SimpleButton);
  }

  /** @internal */
  static override readonly [BLANK_SYMBOL] = BLANK_BUTTON;
  /** @gap is kept, and a release counts only on the button that was pressed */
  trackAsMenu: boolean = false;
  readonly #button = this[PEER].instance as StateButton;

  constructor(
    upState: DisplayObject | null = null,
    overState: DisplayObject | null = null,
    downState: DisplayObject | null = null,
    hitTestState: DisplayObject | null = null,
  ) {
    super();
    atSuper(() => {
      if (this.#button.symbol !== BLANK_BUTTON) makeStates(this.#button);
      [upState, overState, downState, hitTestState].forEach((state, at) => {
        if (state) this.#setState(BUTTON_FRAMES[at] as ButtonFrame, state);
      });
    });
  }

  get upState(): DisplayObject {
    return this.#state('up');
  }
  set upState(state: DisplayObject | null) {
    this.#setState('up', state);
  }

  get overState(): DisplayObject {
    return this.#state('over');
  }
  set overState(state: DisplayObject | null) {
    this.#setState('over', state);
  }

  get downState(): DisplayObject {
    return this.#state('down');
  }
  set downState(state: DisplayObject | null) {
    this.#setState('down', state);
  }

  get hitTestState(): DisplayObject {
    return this.#state('hit');
  }
  set hitTestState(state: DisplayObject | null) {
    this.#setState('hit', state);
  }

  get enabled(): boolean {
    return this.#button.enabled;
  }
  set enabled(enabled: boolean) {
    this.#button.enabled = enabled;
    if (!enabled) this.#button.show('up');
  }

  get useHandCursor(): boolean {
    return this.#button.useHandCursor;
  }
  set useHandCursor(shows: boolean) {
    this.#button.useHandCursor = shows;
  }

  get soundTransform(): SoundTransform {
    return soundTransformOf(this.#button);
  }
  set soundTransform(transform: SoundTransform) {
    setSoundTransform(this.#button, transform);
  }

  #state(frame: ButtonFrame): DisplayObject {
    const state = this.#button.states[frame];
    return state ? objectAt(state) : NULL;
  }

  #setState(frame: ButtonFrame, object: DisplayObject | null): void {
    const button = this.#button;
    const [old, state] = [button.states[frame], object?.[PEER].instance];
    if (old === state || (state && peerAt(button).isWithin(peerAt(state)))) return;
    if (old && frame === button.state) announceLeaving(old);
    // Buttons often share one shape, as their hit area above all.
    if (state?.holder && peerAt(state).holder?.instance.symbol.kind === 'clip') detach(state);
    button.states[frame] = state;
    if (old?.holder === button && !button.dependants.includes(old)) old.moveInto(undefined);
    if (state) adopt(button, state);
    button.movie.willChange(button);
    button.show();
    if (state && frame === button.state) announceArrival(state);
  }
}

/** A state with one thing in it is that thing. Any other is a `Sprite`. */
function makeStates(button: StateButton): void {
  const { engine } = peerAt(button);
  fillField(button);
  const placements = placementsOf(button.symbol);
  for (const frame of BUTTON_FRAMES) {
    const [only, ...others] = placements[frame];
    const isAlone = only !== undefined && others.length === 0;
    const placement = isAlone ? only : { symbol: stillClip(frame, { place: placements[frame] }) };
    const state = engine.instantiate(button, placement);
    state.takePose(poseOf(placement));
    button.states[frame] = state;
    button.show(frame === 'hit' ? 'up' : frame);
    engine.wake(state, true);
    if (isAlone) engine.build(state);
    else engine.construct(peerAt(state), Sprite);
  }
  announceArrival(button.states.up as Instance);
  const hasClip = placements.up.some(({ symbol }) => symbol.kind === 'clip');
  if (hasClip && button.library.swfVersion >= FIRST_EAGER_VERSION) engine.catchUp();
}

function placementsOf(symbol: ButtonSymbol): Record<ButtonFrame, Placement[]> {
  const inFrame = (frame: ButtonFrame): Placement[] => [
    ...placementsOnKeyframe({ frame: 1, draw: symbol[frame] }),
    ...(symbol.place ?? [])
      .filter(({ frames }) => frames.includes(frame))
      .map((placement) => ({
        symbol: placement.symbol,
        ...poseOf(placement.poses?.[frame] ?? placement),
      })),
  ];
  const known = statePlacements.get(symbol) ?? {
    up: inFrame('up'),
    over: inFrame('over'),
    down: inFrame('down'),
    hit: inFrame('hit'),
  };
  statePlacements.set(symbol, known);
  return known;
}
