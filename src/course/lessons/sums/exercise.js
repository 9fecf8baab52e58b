const worth = { c3: 5, c4: 0, c6: 10 };

export function mainFrame1({ vars }) {
  vars.score = 0;
  vars.trail = 0;
  vars.misses = 0;
}

export function boardRelease(clip) {
  const { vars } = clip;
  const gui = clip.clip('gui');
  gui._x += 20;
  const here = worth['c' + gui._x / 20];
  vars.score += here;
  vars.trail += '[' + here + ']';
  if (here < 1) vars.misses++;
}
