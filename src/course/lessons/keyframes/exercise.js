/* global beetleArt */
const keyframes = [
  { frame: 1, draw: beetleArt },
  // The other keyframes go here.
];

export const beetle = {
  kind: 'clip',
  name: 'beetle',
  frames: 9,
  layers: [{ name: 'art', keyframes }],
};

export function mainFrame1(clip) {
  const at = { _x: 80, _y: 40 };
  clip.attachMovie('beetle', 'gui', 1, at);
}
