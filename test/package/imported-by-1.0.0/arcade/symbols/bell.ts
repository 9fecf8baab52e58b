import type { ButtonSymbol } from 'nine-stones';
import { shape7 } from './art/shape7';

export const bell: ButtonSymbol = {
  kind: 'button',
  name: 'bell',
  up: [],
  over: [],
  down: [],
  hit: [],
  place: [
    { symbol: shape7, frames: ['up'] },
    { symbol: shape7, frames: ['over'] },
    { symbol: shape7, frames: ['down'] },
    { symbol: shape7, frames: ['hit'] },
  ],
};
