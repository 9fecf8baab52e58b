/* global beetleArt */
const keyframes = [
  { frame: 1, draw: beetleArt },
  { frame: 4 },
  { frame: 7, draw: beetleArt },
  { frame: 10 },
  { frame: 13, draw: beetleArt },
  { frame: 16 },
  { frame: 19, draw: beetleArt, script: 'stop' },
];

export const beetle = {
  kind: 'clip',
  name: 'beetle',
  frames: 19,
  layers: [{ name: 'art', keyframes }],
};

export function mainFrame1(clip) {
  const at = { _x: 80, _y: 40 };
  clip.attachMovie('beetle', 'gui', 1, at);
}
