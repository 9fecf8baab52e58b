/* global trace */
export function boardRelease(clip) {
  clip.clip('turn').gotoAndPlay('move');
  trace('the goto returned');
  clip.vars.dx = 20;
}

export function turnFrame5({ _root }) {
  trace('frame 5 runs');
  const { dx } = _root.vars;
  if (dx) _root.clip('gui')._x += dx;
}
