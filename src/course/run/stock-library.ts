import { artViews } from '../../runtime/player/art-view';
import { createjs } from '../../runtime/player/easel';
import type { Art, Path } from '../../runtime/symbols/art';
import { placementsOf, poseOf } from '../../runtime/symbols/placement';
import type {
  ButtonSymbol,
  ClipSymbol,
  Keyframe,
  Layer,
  Placement,
  Stage,
} from '../../runtime/symbols/symbol';
import { BUILT_IN_SCRIPT } from './scripts';

export interface StockOptions {
  /** Without it, the symbols are only art, and their buttons listen to nothing. */
  readonly runScript?: (name: string, clip: createjs.MovieClip) => void;
  /** As Animate exported before it ended each constructor with `_renderFirstFrame()`. */
  readonly isOlderExport?: boolean;
}

/** One child's placement on each keyframe of its layer, or undefined where it is absent. */
type Track = (Placement | undefined)[];

/** An export's `lib`: a class for the main timeline, and for each symbol that scripts can attach. */
export function stockLibrary(
  stage: Stage,
  options: StockOptions = {},
): Record<string, () => createjs.MovieClip> {
  const clips = [stage.root, ...(stage.exports ?? [])].filter((symbol) => symbol.kind === 'clip');
  const classes = clips.map((symbol) => {
    // Not an arrow, so that a program can write `new lib.piece()`.
    const make = function (): createjs.MovieClip {
      return stockClip(symbol, options);
    };
    return [symbol.name, make] as const;
  });
  return Object.fromEntries(classes);
}

/**
 * A symbol on stock CreateJS, laid out as Animate's HTML5 Canvas export lays it out: a tween for each
 * child, children as properties, frame scripts as calls, and a ButtonHelper for each button.
 */
export function stockClip(symbol: ClipSymbol, options: StockOptions = {}): createjs.MovieClip {
  const clip = new createjs.MovieClip();
  // Looping, a clip of one frame would run its script on every tick.
  clip.set({ loop: symbol.frames > 1 ? -1 : 0 });
  addActions(clip, symbol, options);

  for (const layer of symbol.layers) {
    for (const [placement, track] of tracksOf(layer)) {
      const child = makeChild(placement, clip, options);
      const { name } = placement;
      if (name) Object.assign(clip, { [name]: child.set({ name }) });
      const tween = tweenOf(child, track, layer.keyframes);
      clip.timeline.addTween(tween.wait(symbol.frames - tween.duration));
    }
  }
  if (!options.isOlderExport)
    (clip as unknown as { _renderFirstFrame(): void })._renderFirstFrame();
  return clip;
}

function addActions(clip: createjs.MovieClip, symbol: ClipSymbol, options: StockOptions): void {
  const keyframes = symbol.layers.flatMap((layer) => layer.keyframes);
  const actions = createjs.Tween.get(clip, { paused: true });
  for (const { frame, label, script } of keyframes.toSorted((a, b) => a.frame - b.frame)) {
    if (label) clip.timeline.addLabel(label, frame - 1);
    if (!script) continue;
    actions
      .wait(frame - 1 - actions.duration)
      .call(() => (script === BUILT_IN_SCRIPT ? clip.stop() : options.runScript?.(script, clip)));
  }
  if (keyframes.some(({ script }) => script)) {
    clip.timeline.addTween(actions.wait(symbol.frames - actions.duration));
  }
}

/** Top first. Unlike Flash, an export uses the same object again after a gap in the layer. */
function tracksOf({ keyframes }: Layer): [first: Placement, track: Track][] {
  const children: { slot: number; first: Placement; track: Track }[] = [];
  keyframes.forEach((keyframe, index) => {
    placementsOf(keyframe).forEach((placement, slot) => {
      const { symbol, name } = placement;
      let child = children.find(
        (each) => each.slot === slot && each.first.symbol === symbol && each.first.name === name,
      );
      if (!child) children.push((child = { slot, first: placement, track: [] }));
      child.track[index] = placement;
    });
  });
  return children.sort((a, b) => b.slot - a.slot).map(({ first, track }) => [first, track]);
}

/** A child that the timeline never moves is posed once, and its tween only turns it on and off. */
function tweenOf(
  child: createjs.DisplayObject,
  track: Track,
  keyframes: readonly Keyframe[],
): createjs.Tween {
  const poses = track.flatMap((placement) => (placement ? poseOf(placement) : []));
  const moves = new Set(poses.map((pose) => JSON.stringify(pose))).size > 1;
  child.set({ ...poses[0], _off: !(keyframes[0]?.frame === 1 && track[0]) });
  // Paused, or TweenJS would start its Ticker. The clip's timeline drives it.
  const tween = createjs.Tween.get(child, { paused: true });
  keyframes.forEach(({ frame }, index) => {
    if (frame === 1) return;
    const placement = track[index];
    const ease = track[index - 1] && keyframes[index - 1]?.tween;
    const gap = frame - 1 - tween.duration;
    if (placement && ease) tween.to(poseOf(placement), gap, createjs.Ease[ease]);
    else tween.wait(gap).to({ _off: !placement, ...(moves && placement && poseOf(placement)) }, 0);
  });
  return tween;
}

function makeChild(
  { symbol, on }: Placement,
  parent: createjs.MovieClip,
  options: StockOptions,
): createjs.DisplayObject {
  if (symbol.kind === 'clip') return stockClip(symbol, options);
  if (symbol.kind === 'graphic') return picture(symbol.art);
  if (symbol.kind !== 'button') throw new Error('Only clips, buttons and graphics can be exported');
  const { runScript } = options;
  if (!runScript) return picture(symbol.up);
  const frames = buttonFrames(symbol);
  const button = stockClip(frames, options);
  // It takes frame numbers as well as labels, though its types do not say so.
  const [up, over, down, hit] = [0, 1, 2, 3] as unknown as string[];
  new createjs.ButtonHelper(button, up, over, down, false, stockClip(frames, options), hit);
  const script = on?.release;
  if (script !== undefined) button.on('click', () => runScript(script, parent));
  return button;
}

function buttonFrames({ name, up, over, down, hit }: ButtonSymbol): ClipSymbol {
  const keyframes = [up, over, down, hit].map((draw, index) => ({ frame: index + 1, draw }));
  return { kind: 'clip', name, frames: keyframes.length, layers: [{ name: 'art', keyframes }] };
}

/** In EaselJS's own commands, as in a real export, so that a program can use it as a mask. */
function plainShape(path: Path, color: string): createjs.Shape {
  const graphics = new createjs.Graphics().beginFill(color);
  for (const segment of path) {
    if (segment[0] === 'Q')
      graphics.quadraticCurveTo(segment[1], segment[2], segment[3], segment[4]);
    else graphics[segment[0] === 'M' ? 'moveTo' : 'lineTo'](segment[1], segment[2]);
  }
  return new createjs.Shape(graphics);
}

function picture(art: readonly Art[]): createjs.DisplayObject {
  const only = art.length === 1 ? art[0] : undefined;
  if (only?.kind === 'shape' && typeof only.fill === 'string' && !only.stroke) {
    return plainShape(only.path, only.fill);
  }
  const views = artViews(art);
  if (views.length === 1 && views[0] instanceof createjs.Shape) return views[0];
  const container = new createjs.Container();
  for (const view of views) container.addChild(view);
  return container;
}
