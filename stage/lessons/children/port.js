export function mainFrame3(clip) {
  clip.stop();
  const panel = clip.clip('panel');
  panel.clip('jieguo').gotoAndStop('success');
}
