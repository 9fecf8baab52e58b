import type { ButtonSymbol } from 'nine-stones';
import { shape10 } from './art/shape10';

export const bell: ButtonSymbol = {
  kind: 'button',
  name: 'bell',
  up: [],
  over: [],
  down: [],
  hit: [],
  place: [
    { symbol: shape10, frames: ['up'] },
    { symbol: shape10, frames: ['over'] },
    { symbol: shape10, frames: ['down'] },
    { symbol: shape10, frames: ['hit'] },
  ],
};
