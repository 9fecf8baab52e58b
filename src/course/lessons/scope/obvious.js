export function mainFrame1() {
  this.step = 0;
  this.gui.on('click', function () {
    this.x += 20;
    this.step++;
  });
}
