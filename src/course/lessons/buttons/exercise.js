/* global createjs, lib, root */
function makeButton() {
  const button = new createjs.Shape();
  button.graphics.beginFill('transparent');
  button.graphics.drawRect(-10, -10, 20, 20);
  return button;
}

function placeStone({ currentTarget: button }) {
  const { x, y } = button;
  const name = 'stone' + x;
  root.addChild(new lib.piece().set({ name, x, y }));
}

export function mainFrame1() {
  for (let x = 20; x <= 140; x += 20) {
    const button = makeButton().set({ x, y: 40 });
    root.addChild(button).on('click', placeStone);
  }
}
