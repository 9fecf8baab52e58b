export function boardRelease(clip) {
  const { vars } = clip;
  vars.speed ??= 0;
  if (vars.speed < 40) vars.speed += 20;
  clip.clip('gui')._x += vars.speed;
  vars.path = (vars.path ?? '') + 'R';
}
