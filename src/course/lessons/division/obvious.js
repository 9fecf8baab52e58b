/* global createjs, trace */
export function mainFrame1() {
  for (let i = 0; i < 6; i++) {
    const row = i / 3;
    const cell = new createjs.Shape();
    cell.graphics.beginFill('#17739a');
    cell.graphics.drawCircle(0, 0, 9);
    cell.x = 40 + 40 * (i % 3);
    cell.y = 20 + 28 * row;
    cell.addEventListener('click', tell);
    this.addChild(cell);
  }
}

function tell(event) {
  trace('a cell at y ' + event.target.y);
}
