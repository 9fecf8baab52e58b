import { artViews } from '../../../runtime/player/art-view';
import type { Art } from '../../../runtime/timeline/art';
import { type Span, scoreOf } from '../../../runtime/timeline/score';
import type { ClipSymbol, Placement, Stage } from '../../../runtime/timeline/symbol';
import { BUILT_IN_SCRIPT } from './scripts';

type Make = () => createjs.DisplayObject;
/** Without one, the symbols are only art, and their buttons listen to nothing. */
type RunScript = ((name: string, clip: createjs.MovieClip) => void) | undefined;

/**
 * A stage's symbols on stock CreateJS, laid out as an HTML5 Canvas export lays them out: a MovieClip
 * for each clip, a tween for each child, children as properties, and frame scripts as calls.
 */
export function stockLibrary(
  stage: Stage,
  runScript?: RunScript,
): { main: Make; lib: Record<string, Make> } {
  const symbols = [stage.root, ...(stage.exports ?? [])];
  // Not arrows, so that a program can write `new lib.piece()`.
  const maker = (symbol: ClipSymbol): Make =>
    function () {
      return makeClip(symbol, runScript);
    };
  const lib = Object.fromEntries(symbols.map((symbol) => [symbol.name, maker(symbol)]));
  return { main: maker(stage.root), lib };
}

function makeClip(symbol: ClipSymbol, runScript: RunScript): createjs.MovieClip {
  const { spans, frames } = scoreOf(symbol);
  const clip = new createjs.MovieClip();
  // Looping, a clip of one frame would run its script on every tick.
  clip.set({ loop: frames.length > 1 ? -1 : 0 });

  const actions = createjs.Tween.get(clip);
  frames.forEach(({ labels, scripts }, position) => {
    for (const label of labels) clip.timeline.addLabel(label, position);
    for (const name of scripts) {
      actions.call(() => (name === BUILT_IN_SCRIPT ? clip.stop() : runScript?.(name, clip)));
    }
    actions.wait(1);
  });
  clip.timeline.addTween(actions);

  for (const [placement, lives] of livesByChild(spans)) {
    const child = makeChild(placement, clip, runScript);
    if (placement.name)
      Object.assign(clip, { [placement.name]: child.set({ name: placement.name }) });
    clip.timeline.addTween(tweenOf(child, lives, frames.length));
  }
  return clip;
}

/** Top first. One object serves every stretch of the timeline that has its name. */
function livesByChild(spans: readonly Span[]): Iterable<[Placement, Span[]]> {
  const children = new Map<unknown, [Placement, Span[]]>();
  for (const span of spans.toSorted((a, b) => b.depth - a.depth)) {
    const key = span.placement.name ?? span;
    children.set(key, [span.placement, [...(children.get(key)?.[1] ?? []), span]]);
  }
  return children.values();
}

/** A child that the timeline never moves is posed once, and its tween only turns it on and off. */
function tweenOf(child: createjs.DisplayObject, lives: Span[], length: number): createjs.Tween {
  const poses = lives.flatMap((span) => span.poses);
  const moves = new Set(poses.map((pose) => JSON.stringify(pose))).size > 1;
  const tween = createjs.Tween.get(child.set({ ...poses[0], _off: true }));
  for (let frame = 1; frame <= length; frame++) {
    const life = lives.find(({ first, last }) => first <= frame && frame <= last);
    tween.to({ _off: !life, ...(moves && life?.poses[frame - life.first]) }, 0).wait(1);
  }
  return tween;
}

function makeChild(
  { symbol, on }: Placement,
  parent: createjs.MovieClip,
  runScript: RunScript,
): createjs.DisplayObject {
  if (symbol.kind === 'clip') return makeClip(symbol, runScript);
  if (symbol.kind !== 'button') return picture(symbol.kind === 'graphic' ? symbol.art : []);
  const button = picture(symbol.up).set({ hitArea: picture(symbol.hit) });
  const script = on?.release;
  if (script !== undefined && runScript) button.on('click', () => runScript(script, parent));
  return button;
}

function picture(art: readonly Art[]): createjs.DisplayObject {
  const container = new createjs.Container();
  for (const view of artViews(art)) container.addChild(view);
  return container;
}
