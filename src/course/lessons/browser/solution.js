/* global audio, canvas, devicePixelRatio, root */
canvas.width = 160 * devicePixelRatio;
canvas.height = 76 * devicePixelRatio;
root.scale = devicePixelRatio;

canvas.addEventListener('pointerup', () => {
  audio.resume();
  root.gui.x += 20;
});

export function mainFrame4() {
  this.stop();
  audio.play('winsound');
}
