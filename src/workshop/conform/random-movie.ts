import { BUTTON_EVENTS, type ClipEvent, type Pose } from '../../runtime/symbols/symbol';
import type { Input } from '../lockstep/lockstep';
import { Chance } from './chance';
import {
  type KeyframePlan,
  MAX_LAYERS,
  NAMES,
  type PlacementPlan,
  type Plan,
  type Script,
} from './plan';
import { RandomFeatures } from './random-features';
import { LABELS, RandomScripts } from './random-scripts';

const CLIP_EVENTS: ClipEvent[] = ['load', 'enterFrame', 'unload'];

export function randomPlan(seed: number): Plan {
  const chance = new Chance(seed);
  const names = chance.list(2, 5, (index) => (index === 0 ? 'main' : `clip${index}`));
  const scripts = new RandomScripts(chance, names.slice(1));

  function handlers<Event extends string>(
    events: readonly Event[],
    likelihood: number,
  ): Partial<Record<Event, Script>> | undefined {
    const chosen = events.filter(() => chance.percent(likelihood));
    if (chosen.length === 0) return undefined;
    return Object.fromEntries(chosen.map((event) => [event, scripts.script()])) as Record<
      Event,
      Script
    >;
  }

  function pose(): Partial<Pose> {
    return {
      x: chance.maybe(60, () => chance.between(-150, 350) / 10),
      y: chance.maybe(60, () => chance.between(-150, 350) / 10),
      scaleX: chance.maybe(15, () => chance.pick([0.5, 1.5, -1])),
      scaleY: chance.maybe(15, () => chance.pick([0.75, 2, -1])),
      rotation: chance.maybe(10, () => chance.pick([20, -45, 90, 200])),
      alpha: chance.maybe(15, () => chance.pick([0, 0.3, 0.5])),
    };
  }

  function instance(clips: string[]): PlacementPlan {
    const name = chance.pick(NAMES);
    const clip = (): PlacementPlan => ({
      symbol: chance.pick(clips),
      name,
      onClipEvent: handlers(CLIP_EVENTS, 15),
      on: chance.maybe(15, () => handlers(BUTTON_EVENTS, 50)),
    });
    return chance.weighted<PlacementPlan>(
      [clips.length > 0 ? 6 : 0, clip],
      [2, () => ({ symbol: 'button', name, on: handlers(BUTTON_EVENTS, 60) })],
      [1, () => ({ symbol: 'square' })],
    );
  }

  function layer(frames: number, clips: string[]): KeyframePlan[] {
    const keyframes: KeyframePlan[] = [];
    let showing: PlacementPlan | undefined;
    for (let frame = 1; frame <= frames; frame++) {
      if (!chance.percent(frame === 1 ? 75 : 40)) continue;
      const stays = showing !== undefined && chance.percent(45);
      const last = keyframes.at(-1);
      if (stays && last && chance.percent(50)) {
        keyframes.splice(-1, 1, { ...last, tween: chance.pick(['linear', 'quadOut', 'backIn']) });
      }
      if (!stays) showing = chance.maybe(70, () => instance(clips));
      // An instance that stays has its handlers from its first keyframe.
      const placed = showing && stays ? { symbol: showing.symbol, name: showing.name } : showing;
      keyframes.push({
        frame,
        label: chance.maybe(20, () => chance.pick(LABELS)),
        script: chance.maybe(45, () => scripts.script()),
        place: placed && { ...placed, ...pose() },
      });
    }
    return keyframes;
  }

  const symbols = names.map((name, index) => {
    const frames = chance.between(1, 5);
    const clips = names.slice(index + 1);
    return {
      name,
      frames,
      layers: chance.list(index === 0 ? 2 : 1, MAX_LAYERS, () => layer(frames, clips)),
    };
  });
  const plain: Plan = {
    version: chance.pick([6, 7, 7]),
    symbols,
    fuel: chance.between(5, 25),
    inputs: randomInputs(chance),
  };
  const featured = new RandomFeatures(chance, scripts).addTo(plain);
  if (featured.version < 7) return featured;
  if (!chance.percent(30))
    return chance.percent(25)
      ? new RandomFeatures(chance, scripts, ['loading']).addTo(featured)
      : featured;
  return new RandomFeatures(chance, scripts, ['effects']).addTo({ ...featured, version: 8 });
}

function randomInputs(chance: Chance): Input[] {
  let presses = 0;
  return chance.list(10, 20, () =>
    chance.weighted<Input>(
      [10, () => 'tick'],
      [5, () => [chance.between(1, 70), chance.between(1, 70)]],
      [5, () => (presses++ % 2 === 0 ? 'down' : 'up')],
      [1, () => 'leave'],
    ),
  );
}
