/* global createjs, lib */
export function mainFrame1() {
  for (let i = 1; i <= 7; i++) {
    const place = { x: 20 * i, y: 40 };
    const dian = new createjs.Shape();
    dian.graphics.beginFill('#000');
    dian.graphics.drawCircle(0, 0, 9.5);
    dian.alpha = 0;
    dian.on('click', () => {
      const stone = lib.piece().set(place);
      stone.name = 'stone' + place.x;
      this.addChild(stone);
      dian.visible = false;
    });
    this.addChild(dian.set(place));
  }
}
