/* global createjs, root, trace */
class Game {
  constructor() {
    this.cell = disc(50, '#fdf4dc');
    const button = disc(110, '#f7c948');
    button.on('click', () => this.begin());
    this.begin();
  }

  begin() {
    this.player = 1;
    const play = this.play.bind(this);
    const { cell } = this;
    cell.addEventListener('click', play);
  }

  play() {
    trace(`player ${this.player} plays`);
    this.player = 3 - this.player;
  }
}

function disc(x, color) {
  const made = new createjs.Shape();
  made.graphics.beginFill(color);
  made.graphics.drawCircle(x, 38, 20);
  return root.addChild(made);
}

export function mainFrame1() {
  new Game();
}
