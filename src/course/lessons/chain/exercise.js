const global = { stride: 20 };

export function mainFrame1(clip) {
  const gui = clip.clip('gui');
  const hop = () => {
    gui._x += global.stride;
  };
  gui.onRelease = hop;
  clip.clip('stone1').onRelease = hop;
  gui.vars.fuel = 3;
}

export function boardRelease(clip) {
  clip.vars.fuel--;
  global.stride += 20;
}

export function roll(stone) {
  stone._x += global.stride;
}
