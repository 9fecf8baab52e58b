import type { ClipSymbol } from 'nine-stones';
import { shape1 } from './art/shape1';

export const coin: ClipSymbol = {
  kind: 'clip',
  name: 'coin',
  frames: 1,
  layers: [{ name: 'shape1', depth: 1, keyframes: [{ frame: 1, place: [{ symbol: shape1 }] }] }],
};
