/* global createjs, lib */
export function mainFrame1() {
  const gui = new createjs.MovieClip();
  const art = new lib.beetleArt();
  const blink = createjs.Tween.get(art);
  // A keyframe every three frames.
  for (const alpha of [0, 1, 0, 1, 0, 1]) {
    blink.to({ alpha }, 3);
  }
  gui.timeline.addTween(blink);
  gui.set({ name: 'gui', x: 80, y: 40 });
  this.addChild(gui);
}
