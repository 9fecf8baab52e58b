import type { FrameScript } from 'nine-stones';

export const scripts: Record<string, FrameScript> = {
  stop: (clip) => clip.stop(),

  begin(clip) {
    clip.vars.popped = 0;
    for (let i = 1; i <= 3; i++) {
      clip.attachMovie('bubble', `bubble${i}`, i, { _x: 80 * i, _y: 100 });
    }
    clip.stop();
  },

  // A button's script runs as the clip that holds the button.
  pop: (clip) => clip.gotoAndPlay('pop'),

  popped(clip) {
    const { _root } = clip;
    _root.vars.popped = Number(_root.vars.popped) + 1;
    if (_root.vars.popped === 3) _root.gotoAndStop('won');
    clip.removeMovieClip();
  },
};
