const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 16;

let lastPress: PointerEvent | undefined;
let isArmed = false;
let isSwallowing = false;

/** Call it when a click changes what is under the pointer: a double click must not act on that too. */
export function ignoreSecondClick(): void {
  isArmed = true;
}

function isRepeat(press: PointerEvent, before: PointerEvent | undefined): boolean {
  return (
    before !== undefined &&
    press.timeStamp - before.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(press.clientX - before.clientX, press.clientY - before.clientY) < DOUBLE_CLICK_PIXELS
  );
}

function onPress(press: PointerEvent): void {
  isSwallowing = isArmed && isRepeat(press, lastPress);
  isArmed = false;
  lastPress = press;
  if (isSwallowing) press.stopPropagation();
}

function onClick(click: MouseEvent): void {
  // A click from the keyboard has a detail of 0.
  if (!isSwallowing || click.detail === 0) return;
  click.stopPropagation();
  click.preventDefault();
}

addEventListener('pointerdown', onPress, { capture: true });
addEventListener('click', onClick, { capture: true });
