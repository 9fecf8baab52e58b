const global = { stride: 20 };
const strideOf = (clip) => clip.vars.stride ?? global.stride;

export function mainFrame1(clip) {
  const gui = clip.clip('gui');
  function hop() {
    this._x += strideOf(clip);
  }
  gui.onRelease = hop;
  clip.clip('stone1').onRelease = hop;
  gui.vars.fuel = 3;
}

export function boardRelease(clip) {
  clip.clip('gui').vars.fuel--;
  clip.vars.stride = strideOf(clip) + 20;
}

export function roll(stone) {
  stone._x += strideOf(stone);
}
