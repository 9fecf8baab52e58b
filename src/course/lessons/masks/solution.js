/* global createjs */
const beam = new createjs.Shape();
beam.graphics.beginFill('#000').drawCircle(0, 0, 10);

export function mainFrame1() {
  const { cave, lamp } = this;
  beam.set(this.localToLocal(lamp.x, lamp.y, cave));
  cave.stones.mask = beam;
  lamp.visible = false;
}

export function boardRelease() {
  beam.x += 30;
  beam.scaleX += 1;
}
