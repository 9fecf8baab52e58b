/* global createjs, lib, root */
function makeButton() {
  const button = new createjs.Shape();
  button.hitArea = new createjs.Shape();
  button.hitArea.graphics.beginFill('#000');
  button.hitArea.graphics.drawCircle(0, 0, 9.5);
  return button;
}

function placeStone({ currentTarget: button }) {
  const { x, y } = button;
  const name = 'stone' + x;
  root.addChild(new lib.piece().set({ name, x, y }));
  button.visible = false;
}

export function mainFrame1() {
  for (let x = 20; x <= 140; x += 20) {
    const button = makeButton().set({ x, y: 40 });
    root.addChild(button).on('click', placeStone);
  }
}
