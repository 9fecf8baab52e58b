import { blur, dropShadow, glow } from '../../runtime/features/effects/filters';
import { BLEND_MODES, type Effects, type Filter } from '../../runtime/symbols/effects';
import type { ClipEvent, KeyPress } from '../../runtime/symbols/symbol';
import type { Input } from '../lockstep/lockstep';
import type { Chance } from './chance';
import type { Action, KeyframePlan, PlacementPlan, Plan, Script, SymbolPlan } from './plan';
import type { RandomScripts } from './random-scripts';
import { FIELD_NAME, type UseName, useOf } from './uses';

/** Each feature, and what scripts do with it. */
const FEATURES = {
  skew: ['measure', 'localToGlobal'],
  tints: ['getColor', 'getColor', 'setRGB', 'setTransform'],
  masks: ['setMask', 'hitPoint'],
  morphs: ['measure', 'hitPoint'],
  buttonChildren: ['measure'],
  keys: ['readKeys', 'listenToKeys'],
  mouse: ['readMouse', 'listenToMouse'],
  dragging: ['startDrag', 'startDrag', 'stopDrag'],
  bounds: ['measure', 'getBounds', 'setWidth', 'setHeight', 'hitPoint', 'hitClip'],
  timers: ['setInterval', 'setInterval', 'clearInterval'],
  drawing: ['createEmptyMovieClip', 'drawFill', 'drawLine', 'clear', 'measure', 'hitPoint'],
  text: ['createTextField', 'readText', 'readText', 'setText', 'setVariable'],
} as const satisfies Record<string, readonly UseName[]>;
/** With those that need a later version than 6. */
const ALL_FEATURES = {
  ...FEATURES,
  effects: ['readEffects', 'readEffects', 'readEffects', 'setFilters', 'setBlendMode', 'measure'],
  loading: ['loadMovie', 'loadClip', 'loadVariables', 'measure', 'measure', 'readText'],
} as const;
type FeatureName = keyof typeof ALL_FEATURES;

const KEYS = ['a', 'ArrowLeft', ' '];
const KEY_PRESSES: KeyPress[] = ['keyPress a', 'keyPress <Left>', 'keyPress <Space>'];
const MOUSE_HANDLERS = ['onMouseDown', 'onMouseUp', 'onMouseMove'];

/** Works some features into a movie: one to four, unless told which. It keeps the number of its steps. */
export class RandomFeatures {
  constructor(
    private readonly chance: Chance,
    private readonly scripts: RandomScripts,
    private readonly chosen = chance.list(1, 4, () =>
      chance.pick(Object.keys(FEATURES) as FeatureName[]),
    ),
  ) {}

  addTo(plan: Plan): Plan {
    return {
      ...plan,
      symbols: plan.symbols.map((symbol) => this.symbol(symbol, symbol === plan.symbols.at(-1))),
      inputs: this.inputs(plan.inputs),
    };
  }

  private has(feature: FeatureName, likelihood: number): boolean {
    return this.chosen.includes(feature) && this.chance.percent(likelihood);
  }

  private symbol(symbol: SymbolPlan, isInnermost: boolean): SymbolPlan {
    const { length } = symbol.layers;
    return {
      ...symbol,
      masks:
        length > 1 && this.has('masks', 50) ? this.chance.between(1, length - 1) : symbol.masks,
      layers: symbol.layers.map((layer) => {
        // For a whole layer, so that an instance stays the same symbol from keyframe to keyframe.
        const swaps: Record<string, Partial<PlacementPlan>> = {};
        if (this.has('morphs', 70)) swaps.square = { symbol: 'morph' };
        if (this.has('text', 70)) swaps.square = { symbol: 'field', name: FIELD_NAME };
        if (!isInnermost && this.has('buttonChildren', 80)) swaps.button = { symbol: 'holder' };
        return layer.map((keyframe, index) => this.keyframe(keyframe, layer[index - 1], swaps));
      }),
    };
  }

  private keyframe(
    keyframe: KeyframePlan,
    before: KeyframePlan | undefined,
    swaps: Readonly<Record<string, Partial<PlacementPlan>>>,
  ): KeyframePlan {
    const { script, place } = keyframe;
    const isNew = place?.symbol !== before?.place?.symbol || place?.name !== before?.place?.name;
    return {
      ...keyframe,
      script: script && this.script(script),
      place:
        place && this.posed({ ...(isNew ? this.handled(place) : place), ...swaps[place.symbol] }),
    };
  }

  private posed(place: PlacementPlan): PlacementPlan {
    const { chance } = this;
    const tint = {
      multiply: [0.5, 1, chance.pick([0, -1])],
      add: [chance.pick([0, 100]), 0, -30, 0],
    } as const;
    return {
      ...place,
      skew: this.has('skew', 40) ? chance.pick([15, -30, 50]) : place.skew,
      tint: this.has('tints', 40) ? tint : place.tint,
      effects: this.has('effects', 60) ? this.effects() : undefined,
      morph: place.symbol === 'morph' ? (place.morph ?? chance.pick([0, 0.25, 0.6, 1])) : undefined,
    };
  }

  private effects(): Effects {
    const { chance } = this;
    const filter = (): Filter =>
      chance.pick([blur, glow, dropShadow])({
        blurX: chance.pick([0, 4, 9.5]),
        quality: chance.between(1, 3),
      });
    return {
      filters: chance.list(0, 2, filter),
      blendMode: chance.maybe(50, () => chance.pick(BLEND_MODES)),
      cacheAsBitmap: chance.percent(20),
    };
  }

  private handled(place: PlacementPlan): PlacementPlan {
    if (place.symbol === 'square') return place;
    const { unload, ...others } = place.onClipEvent ?? {};
    const clipEvents: ClipEvent[] = [
      ...(['keyDown', 'keyUp'] as const).filter(() => this.has('keys', 25)),
      ...(['mouseDown', 'mouseUp', 'mouseMove'] as const).filter(() => this.has('mouse', 25)),
    ];
    const keyPresses = KEY_PRESSES.filter(() => this.has('keys', 15));
    // An unload script may end at its first call, so it gets no more of them.
    const onClipEvent = { ...this.handlers(others, clipEvents), ...(unload && { unload }) };
    return {
      ...place,
      on: this.handlers(place.on ?? {}, keyPresses),
      onClipEvent: place.symbol === 'button' ? undefined : onClipEvent,
    };
  }

  private handlers(
    known: Partial<Record<string, Script>>,
    more: readonly string[],
  ): Record<string, Script> {
    const events = [...Object.keys(known), ...more];
    return Object.fromEntries(
      events.map((event) => [event, this.script(known[event] ?? this.scripts.script())]),
    );
  }

  private script(script: Script, isFunction = false): Script {
    const actions = [...script.actions];
    for (const action of this.chance.list(0, 2, () => this.action(isFunction))) {
      actions.splice(this.chance.between(0, actions.length), 0, action);
    }
    return { ...script, actions };
  }

  private action(isFunction: boolean): Action {
    const { chance, scripts } = this;
    const feature = chance.pick(this.chosen);
    if (!isFunction && /keys|mouse|timers/.test(feature) && chance.percent(25)) {
      const handlerScript = this.script(scripts.script(true), true);
      return feature === 'mouse' && chance.percent(70)
        ? {
            kind: 'handle',
            target: scripts.target(),
            handler: chance.pick(MOUSE_HANDLERS),
            handlerScript,
          }
        : { kind: 'handle', target: ['_root'], handler: 'onHeard', handlerScript };
    }
    const use = chance.pick<UseName>(ALL_FEATURES[feature]);
    const { a = [0], b = [0] } = useOf(use);
    const target = chance.percent(50) ? ['this'] : scripts.target();
    return {
      kind: 'use',
      use,
      target,
      other: scripts.target(),
      a: chance.pick(a),
      b: chance.pick(b),
    };
  }

  private inputs(inputs: readonly Input[]): Input[] {
    const held = new Set<string>();
    return inputs.map((input) => {
      if (input === 'down' || input === 'up' || !this.has('keys', 35)) return input;
      const key = this.chance.pick(KEYS);
      if (held.delete(key)) return { keyUp: key };
      held.add(key);
      return { keyDown: key };
    });
  }
}
