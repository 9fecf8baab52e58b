/* global createjs */
const beam = new createjs.Shape();
beam.graphics.beginFill('#000').drawCircle(0, 0, 10);

export function mainFrame1() {
  const { cave, lamp } = this;
  beam.set({ x: lamp.x, y: lamp.y });
  cave.stones.mask = beam;
}

export function boardRelease() {
  this.lamp.x += 30;
  this.lamp.scaleX += 1;
}
