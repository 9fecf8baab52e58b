export function mainFrame1(clip) {
  const gui = clip.clip('gui');
  clip.vars.step = 0;
  gui.onRelease = () => {
    gui._x += 20;
    clip.vars.step++;
  };
}
