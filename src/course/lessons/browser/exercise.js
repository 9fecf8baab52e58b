/* global audio, canvas, root */
// On the page, the canvas is 160 × 76 CSS pixels.
canvas.width = 160;
canvas.height = 76;
root.scale = 1;

audio.resume();

function step() {
  root.gui.x += 20;
}
canvas.addEventListener('touchend', step);
canvas.addEventListener('click', step);

// Some ticks after the last tap.
export function mainFrame4() {
  this.stop();
  audio.play('winsound');
}
