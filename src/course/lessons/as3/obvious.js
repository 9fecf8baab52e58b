/* global createjs, trace */
let player = 1;

export function mainFrame1() {
  for (let i = 0; i < 3; i++) {
    const cell = new createjs.Shape();
    cell.graphics.beginFill('#fdf4dc');
    cell.graphics.drawRect(-20, -20, 40, 40);
    cell.graphics.endFill();
    cell.set({ x: 34 + 46 * i, y: 38 });
    cell.on('click', mark);
    this.addChild(cell);
  }
}

function mark({ target: cell }) {
  const g = cell.graphics;
  g.setStrokeStyle(4).beginStroke('#a8281a');
  if (player === 1) g.drawCircle(0, 0, 12);
  else {
    g.moveTo(-12, -12).lineTo(12, 12);
    g.moveTo(12, -12).lineTo(-12, 12);
  }
  trace('player ' + player + ' marks');
  player = 3 - player;
  cell.off('click', mark);
}
