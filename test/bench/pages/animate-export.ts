// Builds our symbols the way that Adobe Animate's HTML5 export does: a stock MovieClip for each
// symbol, a tween for each layer, and a ButtonHelper for each button. The art is the same Graphics.
import { artViews } from '../../../src/runtime/player/art-view';
import { placementsOf, poseOf } from '../../../src/runtime/timeline/score';

export function exported(symbol, scripts = {}) {
  if (symbol.kind === 'graphic') return artOf(symbol.art);
  if (symbol.kind === 'clip') return movieClipOf(symbol, scripts);
  const button = buttonClipOf(symbol);
  new createjs.ButtonHelper(button, 0, 1, 2, false, buttonClipOf(symbol), 3);
  return button;
}

function artOf(art) {
  const views = artViews(art);
  if (views.length === 1) return views[0];
  const container = new createjs.Container();
  views.forEach((view) => container.addChild(view));
  return container;
}

function buttonClipOf({ up, over, down, hit }) {
  const clip = new createjs.MovieClip();
  const states = createjs.Tween.get({});
  [up, over, down, hit].forEach((art, frame) =>
    states.to({ state: art.length > 0 ? [{ t: artOf(art) }] : [] }, frame === 0 ? 0 : 1),
  );
  clip.timeline.addTween(states.wait(1));
  return clip;
}

function movieClipOf({ frames, layers }, scripts) {
  const clip = new createjs.MovieClip({ loop: frames > 1 ? -1 : 0 });
  for (const { keyframes } of layers) {
    const children = [];
    const childFor = (placement, slot) => {
      if (children[slot]?.symbol !== placement.symbol) {
        const view = exported(placement.symbol, scripts).set(poseOf(placement));
        if (placement.name) clip[placement.name] = view;
        if (placement.on) view.on('click', () => scripts[placement.on.release](clip));
        children[slot] = { symbol: placement.symbol, view };
      }
      return children[slot].view;
    };

    const isMotion = keyframes.some((keyframe) => keyframe.tween);
    const tween = createjs.Tween.get(isMotion ? childFor(keyframes[0].place[0], 0) : {});
    if (!isMotion && keyframes[0].frame > 1 && !keyframes[0].script) tween.to({ state: [] });
    keyframes.forEach((keyframe, index) => {
      const before = keyframes[index - 1];
      const gap = keyframe.frame - (before?.frame ?? 1);
      const placed = placementsOf(keyframe);
      if (keyframe.script) tween.wait(gap).call(() => scripts[keyframe.script](clip));
      else if (!isMotion) tween.to({ state: placed.map((p, i) => ({ t: childFor(p, i) })) }, gap);
      else if (before?.tween) tween.to(poseOf(placed[0]), gap, createjs.Ease[before.tween]);
      else tween.wait(gap).to(placed[0] ? poseOf(placed[0]) : { _off: true }, 0);
    });
    clip.timeline.addTween(tween.wait(frames + 1 - keyframes.at(-1).frame));
  }
  return clip;
}
