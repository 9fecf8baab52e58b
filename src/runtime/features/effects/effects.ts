import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import type { Rectangle } from '../../player/rectangle';
import type { Point } from '../../symbols/art';
import { UNCHANGED } from '../../symbols/color';
import type { Effects } from '../../symbols/effects';
import { isWithin } from '../../symbols/geometry';
import { IDENTITY, type Matrix, concatInTwips } from '../../symbols/matrix';
import type { Clip } from '../../timeline/clip';
import type { Feature, Plugin } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import type { Scrolling } from '../../timeline/posed';
import { checkEffects } from './check';
import { Finisher } from './finisher';
import { isFlattened } from './settings';

class EffectsPlugin implements Plugin {
  readonly scrollRects = new WeakMap<Instance, Rectangle | undefined>();
  /** As in Flash, a new `scrollRect` moves and measures nothing until the picture is next drawn. */
  readonly rescrolled = new Set<Instance>();
  /** Those that hold an instance to which a script has given effects. */
  readonly holders = new WeakSet<Instance>();

  created({ holder, movie }: Instance): void {
    if (!holder) checkEffects(movie.definition);
  }

  /** As in Ruffle, the timeline takes an effect back when it changes it, and all of them at a rewind. */
  enteredFrame(clip: Clip, _: unknown, from: number): void {
    if (!this.holders.has(clip)) return;
    for (const child of clip.children) {
      const { span, scriptEffects } = child;
      if (!span || !scriptEffects || child.ownedByScript) continue;
      const [then = {}, now = {}] = [from, clip._currentframe].map(
        (frame) => span.poses[frame - span.first]?.effects,
      );
      const isKept = ([name]: [string, unknown]): boolean =>
        from < clip._currentframe && settingOf(then, name) === settingOf(now, name);
      child.scriptEffects = Object.fromEntries(Object.entries(scriptEffects).filter(isKept));
      child.effects = { ...now, ...child.scriptEffects };
      clip.movie.noteChange(child);
    }
  }

  settled(): void {
    for (const instance of this.rescrolled) {
      const rectangle = this.scrollRects.get(instance);
      instance.scrolling = rectangle && scrollingTo(rectangle);
      instance.movie.noteChange(instance);
    }
    this.rescrolled.clear();
  }

  hides(instance: Instance, point: Point): boolean {
    const { scrolling } = instance;
    return scrolling !== undefined && !isWithin(scrolling.window, instance.fromParent(point));
  }

  extend(player: BasePlayer): Extension {
    return {
      finish(mirror, color) {
        const finisher = (mirror.finish ??= new Finisher(mirror, player)) as Finisher;
        finisher.color = color;
        Object.assign(mirror.view, { bitmapCache: finisher });
        return isFlattened(mirror.instance) ? UNCHANGED : color;
      },
    };
  }
}

function settingOf(effects: Effects, name: string): string {
  return JSON.stringify(effects[name as keyof Effects]);
}

function scrollingTo({ x, y, width, height }: Rectangle): Scrolling {
  const shift = { ...IDENTITY, tx: -x, ty: -y };
  let last: readonly [Matrix, Matrix] | undefined;
  return {
    window: { left: x, top: y, right: x + width, bottom: y + height },
    shift(placed) {
      if (last?.[0] !== placed) last = [placed, concatInTwips(placed, shift)];
      return last[1];
    },
  };
}

const feature: Feature<EffectsPlugin> = { name: 'effects', start: () => new EffectsPlugin() };

/** Filters, blend modes, caching and backgrounds: a placement's `effects`. */
export const effects: Feature = feature;

/** Changes the effects that are given, until the timeline changes them or goes back. */
export function setEffects(instance: Instance, change: Effects): void {
  instance.movie.willChange(instance);
  instance.movie.use(feature).holders.add(instance.holder ?? instance);
  instance.scriptEffects = { ...instance.scriptEffects, ...change };
  instance.effects = { ...instance.effects, ...change };
}

export function scrollRectOf(instance: Instance): Rectangle | undefined {
  return instance.scriptEffects && instance.movie.use(feature).scrollRects.get(instance);
}

/** Shows only a rectangle of an instance's contents, with its corner at the instance's origin. */
export function setScrollRect(instance: Instance, rectangle: Rectangle | undefined): void {
  setEffects(instance, {});
  const { scrollRects, rescrolled } = instance.movie.use(feature);
  scrollRects.set(instance, rectangle && { ...rectangle });
  rescrolled.add(instance);
}
