import type { ClipSymbol } from 'nine-stones';
import { shape8 } from './art/shape8';

export const hero: ClipSymbol = {
  kind: 'clip',
  name: 'hero',
  frames: 1,
  layers: [{ name: 'shape8', depth: 1, keyframes: [{ frame: 1, place: [{ symbol: shape8 }] }] }],
};
