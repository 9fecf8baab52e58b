import { radial, shape } from '../src/runtime/symbols/art';
import { circle, ellipse } from '../src/runtime/symbols/paths';
import { stillClip } from '../src/runtime/symbols/symbol';
import { SHADOW } from './parts/palette';

export const piece = stillClip('piece', {
  draw: [
    shape(circle(0.7, 1.2, 8.4), SHADOW),
    shape(circle(0, 0, 8.4), radial([-2.8, -3.2], 11, '#747c88', '#262a31', '#08090c')),
    shape(ellipse(-2.9, -3.6, 3, 2.6), radial([-2.9, -3.6], 3, '#ffffffb8', '#ffffff00')),
  ],
});
