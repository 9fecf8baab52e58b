/* global createjs, lib */
export function mainFrame1() {
  for (let i = 1; i <= 7; i++) {
    const at = { x: 20 * i, y: 40 };
    const dian = new createjs.Shape();
    dian.graphics.beginFill('#000');
    dian.graphics.drawCircle(0, 0, 9.5);
    dian.alpha = 0;
    dian.on('click', () => {
      const stone = new lib.piece().set(at);
      stone.name = 'stone' + at.x;
      this.addChild(stone);
      dian.visible = false;
    });
    this.addChild(dian.set(at));
  }
}
