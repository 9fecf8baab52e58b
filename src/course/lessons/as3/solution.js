/* global createjs, root */
class Game {
  player = 1;

  constructor() {
    // Bound once: add and remove get one function.
    this.mark = this.mark.bind(this);
  }

  addCell(x) {
    const cell = new createjs.Text('·', '40px sans-serif');
    cell.set({ name: 'cell', x, y: 40 });
    cell.textAlign = 'center';
    cell.textBaseline = 'middle';
    cell.hitArea = new createjs.Shape();
    cell.hitArea.graphics.beginFill('#000');
    cell.hitArea.graphics.drawRect(-20, -20, 40, 40);
    cell.addEventListener('click', this.mark);
    root.addChild(cell);
  }

  mark({ target: cell }) {
    cell.text = this.player === 1 ? 'O' : 'X';
    this.player = 3 - this.player;
    cell.removeEventListener('click', this.mark);
  }
}

export function mainFrame1() {
  const game = new Game();
  for (const x of [34, 80, 126]) game.addCell(x);
}
