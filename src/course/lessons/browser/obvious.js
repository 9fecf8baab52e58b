/* global createjs, document */
export function start({ host, lib, trace }) {
  const canvas = document.createElement('canvas');
  canvas.width = 160;
  canvas.height = 76;
  canvas.style.width = '100%';
  host.append(canvas);

  const stage = new createjs.Stage(canvas);
  // Touch, in a page that must still scroll.
  createjs.Touch.enable(stage, true, true);
  stage.preventSelection = false;
  const { gui } = stage.addChild(new lib.main());
  stage.on('stagemousedown', (event) => {
    trace(event.nativeEvent.type + ': a step');
    gui.x = (gui.x % 140) + 20;
    stage.update();
  });
  stage.update();
  return () => stage.enableDOMEvents(false);
}
