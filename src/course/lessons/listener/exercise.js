/* global createjs, root */
class Clock extends createjs.Shape {
  time = 0;

  start() {
    root.addEventListener('tick', this.count.bind(this));
  }

  stop() {
    root.removeEventListener('tick', this.count.bind(this));
  }

  count() {
    this.time++;
    this.rotation = 30 * this.time;
  }
}

function addClock(name, x) {
  const clock = root.addChild(new Clock());
  clock.graphics.beginFill('#fdf4dc').drawCircle(0, 0, 24);
  clock.graphics.beginFill('#a8281a').drawRect(-2, -22, 4, 22);
  return clock.set({ name, x, y: 38 });
}

export function mainFrame1() {
  const left = addClock('left', 45);
  const right = addClock('right', 115);
  const turnTo = (mine, other) => {
    other.stop();
    mine.start();
  };
  left.on('click', () => turnTo(left, right));
  right.on('click', () => turnTo(right, left));
}
