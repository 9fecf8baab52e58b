export function mainFrame3(clip) {
  clip.stop();
  const panel = clip.clip('panel');
  const jieguo = panel.clip('jieguo');
  jieguo.gotoAndStop('success');
}
