/* global createjs, root */
class Counter extends createjs.Shape {
  constructor(name, x) {
    super();
    this.set({ name, x, y: 38 });
    this.on('click', () => this.raise());
    this.raise();
  }
}

class Tower extends Counter {
  floors = 0;
  size = 8;

  raise() {
    const top = 20 - this.size * this.floors;
    this.graphics.beginFill('#17739a');
    this.graphics.drawRect(-15, top, 30, this.size - 1);
    this.floors++;
  }
}

class Keep extends Tower {
  size = 12;
}

export function mainFrame1() {
  root.addChild(new Tower('tower', 50));
  root.addChild(new Keep('keep', 110));
}
