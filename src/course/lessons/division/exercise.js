/* global createjs, root */
class Walker extends createjs.Shape {
  column = 3; // var column:int
  energy = 50; // var energy:int

  walkTowards(goal) {
    // var step:int = (goal - column) / 2;
    const step = (goal - this.column) / 2;
    this.column += step;
    this.energy *= 0.75;
    this.x = 20 + 20 * this.column;
  }
}

export function mainFrame1() {
  for (let column = 0; column < 7; column++) {
    const cell = root.addChild(new createjs.Shape());
    cell.graphics.beginFill('#c98a44').drawRect(-9, -9, 18, 18);
    cell.set({ x: 20 + 20 * column, y: 38 });
    cell.on('click', () => walker.walkTowards(column));
  }
  const walker = root.addChild(new Walker());
  walker.graphics.beginFill('#17739a').drawCircle(0, 0, 6);
  walker.set({ name: 'walker', x: 80, y: 38 });
}
