import type { ClipSymbol } from 'nine-stones';
import { shape5 } from './art/shape5';

export const hero: ClipSymbol = {
  kind: 'clip',
  name: 'hero',
  frames: 1,
  layers: [{ name: 'shape5', depth: 1, keyframes: [{ frame: 1, place: [{ symbol: shape5 }] }] }],
};
